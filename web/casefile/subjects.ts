/** What this seat knows of, and what of that is on the board. */

import { t } from "../link/language.ts";
import { log } from "../link/log.ts";
import { keepOpen } from "../link/opened.ts";
import { ask, status } from "../link/socket.ts";
import { all } from "../link/views.ts";
import type { FiledSubject, LogItem, PinView } from "../protocol.ts";
import { useLoaded } from "../ui/useLoaded.ts";

export const KINDS: Record<PinView["kind"], string> = {
  person: t("Person"),
  place: t("Place"),
  clue: t("Clue"),
  question: t("Question"),
};

export function pins(): PinView[] {
  keepOpen("board");
  return all("pins");
}

/** Somebody who was pinned under a mask is known by their card. */
export function isPinOf(pin: PinView, { subject, character }: FiledSubject): boolean {
  return pin.subject === subject.id || (character !== null && pin.character === character);
}

/** Rolls, narration and what players say bring nothing up. */
function mayBringUp({ line: { style = "note" }, author }: LogItem): boolean {
  return author ? author === "keeper" && ["speech", "action"].includes(style) : !["roll", "narration"].includes(style);
}

/** It is read again whenever the story or the views may have changed it. */
export function useCaseFile(): FiledSubject[] | undefined {
  const news = JSON.stringify([
    log.value.items.filter(mayBringUp).map(({ id, undone, author }) => [id, undone, author]),
    all("findings").map(({ id, title, everyone }) => [id, title, everyone]),
    all("characters").map(({ name }) => name),
  ]);
  const live = status.value === "live";
  return useLoaded(() => live ? ask({ type: "read-case-file" }) : new Promise<never>(() => {}), [news, live])?.subjects;
}
