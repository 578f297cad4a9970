/** Every session's recap, one at a time. */

import { useSignal } from "@preact/signals";
import { t } from "../link/language.ts";
import { archived, here } from "../link/views.ts";
import { openDialog } from "../ui/Dialog.tsx";
import { editRecap } from "./RecapEditor.tsx";
import { RecapText, useRecap } from "./RecapText.tsx";
import { lastEnded } from "./sessions.ts";

export function openRecaps(session: number): void {
  openDialog(t("Previously"), <Recaps first={session} />);
}

function Recaps({ first }: { first: number }) {
  const chosen = useSignal(first);
  const recap = useRecap(chosen.value);
  const sessions = Array.from({ length: lastEnded.value }, (_, back) => lastEnded.value - back);
  return (
    <div class="stack">
      <div class="row">
        <select
          class="grow"
          aria-label={t("Session")}
          value={chosen.value}
          onChange={(event) => chosen.value = +event.currentTarget.value}
        >
          {sessions.map((number) => <option key={number} value={number}>{t("Session {number}", { number })}</option>)}
        </select>
        {recap && here().keeper && !archived.value && (
          <button type="button" onClick={() => editRecap(recap)}>{t("Edit the recap")}</button>
        )}
      </div>
      {recap
        ? (
          <div data-place={`recap:${recap.session}`}>
            <RecapText recap={recap} />
          </div>
        )
        : <p class="empty">{t("Opening…")}</p>}
    </div>
  );
}
