/** What this seat knows of, and what of that is on the board. */

import { t } from "../link/language.ts";
import { log } from "../link/log.ts";
import { keepOpen } from "../link/opened.ts";
import { ask, status } from "../link/socket.ts";
import { all } from "../link/views.ts";
import type { FiledSubject, PinView } from "../protocol.ts";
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

/** It is read again whenever the story or the views may have changed it. Rolls and table talk cannot. */
export function useCaseFile(): FiledSubject[] | undefined {
  const telling = log.value.items.filter(({ line }) => !["roll", "talk", "whisper"].includes(line.style ?? "note"));
  const news = JSON.stringify([
    telling.at(-1)?.id,
    telling.filter(({ undone, author }) => undone || author).map(({ id }) => id).slice(-200).join(),
    all("findings").map(({ id, title, everyone }) => [id, title, everyone]),
    all("characters").map(({ name }) => name),
  ]);
  const live = status.value === "live";
  return useLoaded(() => live ? ask({ type: "read-case-file" }) : new Promise<never>(() => {}), [news, live])?.subjects;
}
