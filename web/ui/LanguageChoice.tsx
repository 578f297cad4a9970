/** Choosing a language: the seat's, or where there is no seat this browser's. */

import { requestJson } from "../link/http.ts";
import { chooseLanguage, language, nameOfLanguage, t } from "../link/language.ts";
import { one } from "../link/views.ts";
import { closeDialog, openDialog } from "./Dialog.tsx";
import { attempt } from "./Toast.tsx";
import { useLoaded } from "./useLoaded.ts";

const IN_ENGLISH = "Language"; // plain: for somebody who cannot read the language that they have landed in
const OURS = t("Language", { context: "of the page" });
export const LANGUAGE = language.startsWith("en") ? OURS : `${OURS} · ${IN_ENGLISH}`;

export function openLanguages(): void {
  openDialog(LANGUAGE, <Languages />);
}

export function LanguageButton() {
  return <button type="button" class="small plain language" onClick={openLanguages}>{LANGUAGE}</button>;
}

function Languages() {
  const codes = useLoaded(() => requestJson<string[]>("/internal/languages", null));
  async function choose(code: string) {
    const seated = Boolean(one("table"));
    if (seated && !await attempt({ type: "set-language", language: code })) return;
    closeDialog();
    chooseLanguage(code, { seated });
  }
  return (
    <div class="stack">
      <div class="row">
        {codes?.map((code) => (
          <button
            type="button"
            key={code}
            lang={code}
            aria-pressed={code === language}
            onClick={() => choose(code)}
          >
            {nameOfLanguage(code)}
          </button>
        ))}
      </div>
      <small>{t("The translations are model-made, and have not been read by native speakers.")}</small>
    </div>
  );
}
