/** The people met, the places seen and the clues held. */

import { t, term } from "../link/language.ts";
import { here, one } from "../link/views.ts";
import type { Command, FiledSubject } from "../protocol.ts";
import { openStoryAt } from "../story/opening.ts";
import { perform } from "../ui/Action.tsx";
import { closeDialog } from "../ui/Dialog.tsx";
import { Portrait } from "../ui/Picture.tsx";
import { bringIntoView } from "../ui/places.ts";
import { openRoom } from "../ui/slots.ts";
import { attempt } from "../ui/Toast.tsx";
import { isPinOf, pins, useCaseFile } from "./subjects.ts";

const HEADINGS = { person: t("People met"), place: t("Places seen"), clue: t("Clues held") };

export function CaseFile() {
  const subjects = useCaseFile();
  pins(); // So that they arrive no later than the list.
  if (!subjects) return <p class="empty" aria-busy>{t("Loading…")}</p>;
  if (!subjects.length) {
    return <p class="empty">{t("Nothing yet. The people, places and clues that come up are listed here.")}</p>;
  }
  return (
    <div class="case-file stack">
      {Object.entries(HEADINGS).map(([kind, heading]) => {
        const listed = subjects.filter(({ subject }) => subject.kind === kind).toReversed();
        return listed.length > 0 && (
          <section key={kind} aria-label={heading}>
            <h2 class="label">{heading}</h2>
            <ul class="rows">{listed.map((filed) => <Row key={filed.subject.id} filed={filed} />)}</ul>
          </section>
        );
      })}
    </div>
  );
}

function Row({ filed }: { filed: FiledSubject }) {
  const { kind, name, entry, last, place, known_as } = filed.subject;
  const card = one("characters", filed.character ?? "");
  const details = [
    card?.occupation && term(card.occupation),
    known_as && t("once known as {alias}", { alias: known_as }),
    place,
  ].filter(Boolean).join(" · ");
  const words = (
    <>
      <b dir="auto">{name}</b>
      <small dir="auto">{details}</small>
    </>
  );
  return (
    <li data-place={`filed:${name}`}>
      {kind === "person" && <Portrait card={card ?? { name, portrait: null }} />}
      {entry
        ? (
          <a href="#" class="grow" title={t("Where it came up")} onClick={(event) => readAt(event, entry)}>
            {words}
          </a>
        )
        : <span class="grow">{words}</span>}
      {last !== entry && kind !== "clue" && (
        <a
          href="#"
          class="latest"
          aria-label={t("Where {name} last came up", { name })}
          onClick={(event) => readAt(event, last)}
        >
          {t("Latest")}
        </a>
      )}
      <PinButton filed={filed} />
    </li>
  );
}

function readAt(event: Event, entry: string): void {
  event.preventDefault();
  openStoryAt(entry);
}

function PinButton({ filed }: { filed: FiledSubject }) {
  const { kind, id, name, last } = filed.subject;
  const pinned = pins().find((pin) => isPinOf(pin, filed));
  const command: Command = { type: "pin-subject", kind, subject: id, entry: last, share: filed.private };
  function press() {
    if (pinned) return closeDialog(), openRoom("board"), bringIntoView(`pin:${pinned.id}`);
    if (!filed.private) return void attempt(command);
    const hint = here().keeper
      ? t("Not everyone has “{title}”. Pinning it gives it to them.", { title: name })
      : t("“{title}” was shown to you in private. Pinning it shows it to the others.", { title: name });
    perform({ label: t("Share and pin"), command, hint, confirm: true });
  }
  return (
    <button type="button" class={pinned ? "small plain" : filed.private ? "small secret" : "small"} onClick={press}>
      {pinned ? t("Pinned ✓") : filed.private ? t("Share and pin") : t("Pin", { context: "to the board" })}
    </button>
  );
}
