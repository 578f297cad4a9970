/** One card of the board, in full, and what can be done with it. */

import { Handout } from "../journal/Handout.tsx";
import { t } from "../link/language.ts";
import { all, one } from "../link/views.ts";
import type { Command } from "../protocol.ts";
import { openStoryAt } from "../story/opening.ts";
import { perform } from "../ui/Action.tsx";
import { closeDialog } from "../ui/Dialog.tsx";
import { Picture } from "../ui/Picture.tsx";
import { attempt } from "../ui/Toast.tsx";
import { openQuestion, openThread } from "./forms.tsx";
import { isPinOf, pins, useCaseFile } from "./subjects.ts";

export function PinDetails({ id, join }: { id: string; join: () => void }) {
  const subjects = useCaseFile(), pin = one("pins", id);
  if (!pin) return <p class="empty">{t("That is no longer on the board.")}</p>;
  const entry = subjects?.find((filed) => isPinOf(pin, filed))?.subject.entry;
  const handout = one("findings", pin.subject);
  const picture = one("scenes", pin.subject)?.picture ?? one("characters", pin.character ?? "")?.portrait;
  const threads = all("threads").filter(({ ends }) => ends.includes(id));
  function takeDown() {
    const command: Command = { type: "unpin", pin: id };
    if (!threads.length && pin!.kind !== "question") return void attempt(command).then(closeDialog);
    const hint = t("It leaves everyone’s board, with any threads. Undo does not bring it back.");
    perform({ label: t("Take it down"), command, hint, confirm: true });
  }
  return (
    <div class="pin-details stack">
      <div class="row">
        {pins().length > 1 && (
          <button type="button" class="primary" data-go onClick={() => (closeDialog(), join())}>{t("Join to…")}</button>
        )}
        {pin.kind === "question"
          ? <button type="button" onClick={() => openQuestion(id)}>{t("Edit")}</button>
          : <button type="button" disabled={!entry} onClick={() => openStoryAt(entry!)}>{t("Where it came up")}
          </button>}
        <button type="button" class="plain" onClick={takeDown}>{t("Take down")}</button>
      </div>
      {threads.length > 0 && (
        <ul class="rows" aria-label={t("Threads")}>
          {threads.map(({ id: key, ends, label }) => (
            <li key={key}>
              <span class="grow" dir="auto">
                {one("pins", ends.find((end) => end !== id))?.text} <small dir="auto">{label}</small>
              </span>
              <button type="button" class="small plain" onClick={() => openThread(ends)}>{t("Edit the thread")}</button>
            </li>
          ))}
        </ul>
      )}
      {handout && <Handout handout={handout} />}
      {picture && <Picture name={picture} alt="" class="likeness" />}
    </div>
  );
}
