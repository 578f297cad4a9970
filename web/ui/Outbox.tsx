/** What this person has done and the table has not yet heard of. */

import { t } from "../link/language.ts";
import { cancel, intend, outbox, type Outgoing, sendAnyway } from "../link/outbox.ts";
import { sendDue } from "../link/socket.ts";
import "./outbox.css";

// A command that nothing else names goes by the button that was pressed for it.
addEventListener("click", ({ target }) => {
  const button = (target as Element).closest?.("button, label") as HTMLElement | null;
  if (button) intend({ label: button.getAttribute("aria-label") ?? button.innerText.split("\n")[0] });
}, { capture: true });

export function Outbox() {
  const late = outbox.value.filter((each) => each.late);
  if (!late.length) return null;
  return (
    <ul class="outbox" aria-label={t("Waiting to be sent")}>
      {late.map((each) => <Waiting key={each.id} outgoing={each} />)}
    </ul>
  );
}

function Waiting({ outgoing }: { outgoing: Outgoing }) {
  const { id, command, label, held, refusal, series } = outgoing;
  const words = "text" in command ? command.text : undefined;
  function sendNow() {
    sendAnyway(id);
    sendDue();
  }
  return (
    <li>
      <div class="grow">
        <small class={refusal ? "refusal" : ""}>{stateOf(outgoing)}</small>
        <p dir="auto">
          <b>{label || (!words && t("A change at the table"))}</b> {words}
        </p>
      </div>
      {held && <button type="button" class="small" onClick={sendNow}>{t("Send it now")}</button>}
      {(refusal || !series) && (
        <button type="button" class="small" onClick={() => cancel(outgoing)}>
          {refusal ? t("Dismiss") : t("Cancel")}
        </button>
      )}
    </li>
  );
}

function stateOf({ refusal, held, tried }: Outgoing): string {
  if (refusal) return t("Not done. {reason}", { reason: refusal });
  if (held) return t("From a while ago. Do you still want it?");
  return tried ? t("Waiting for the table to answer") : t("Waiting to be sent");
}
