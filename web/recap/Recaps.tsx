/** Every session's recap, one at a time. */

import { useSignal } from "@preact/signals";
import { t } from "../link/language.ts";
import { archived, here } from "../link/views.ts";
import { openDialog } from "../ui/Dialog.tsx";
import { editRecap } from "./RecapEditor.tsx";
import { RecapText, useRecap } from "./RecapText.tsx";
import { lastEnded } from "./sessions.ts";

export function openRecaps(): void {
  openDialog(t("Previously"), <Recaps />);
}

function Recaps() {
  const chosen = useSignal(lastEnded.value);
  const recap = useRecap(chosen.value);
  const sessions = Array.from({ length: lastEnded.value }, (_, back) => lastEnded.value - back);
  return (
    <div class="stack">
      <div class="row">
        <select class="grow" aria-label={t("Session")} onChange={(event) => chosen.value = +event.currentTarget.value}>
          {sessions.map((number) => <option key={number} value={number}>{t("Session {number}", { number })}</option>)}
        </select>
        {recap && here().keeper && !archived.value && (
          <button type="button" onClick={() => editRecap(recap)}>{t("Edit the recap")}</button>
        )}
      </div>
      {recap ? <RecapText recap={recap} /> : <p class="empty">{t("Opening…")}</p>}
    </div>
  );
}
