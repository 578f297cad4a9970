/** The texts that can be written in a `NotesBox`. */

import { here, one } from "../link/views.ts";
import type { NotesView, ReadWholeNotes, ReadWholePage } from "../protocol.ts";

export interface NotesSource {
  /** What its drafts go by. */
  name: string;
  view: () => (NotesView & { text?: string }) | undefined;
  read: ReadWholeNotes | ReadWholePage;
  write: { type: "write-notes"; character: string } | { type: "write-page"; page: string };
}

function notes(character: string, view: NotesSource["view"]): NotesSource {
  return { name: character, view, read: { type: "read-notes", character }, write: { type: "write-notes", character } };
}

export const partyNotes = notes("", () => one("partyNotes"));

export function privateNotes(character: string): NotesSource {
  return notes(character, () => one("table") && one("notes", `${here().seat}:${character}`));
}

export function keepersPage(page: string): NotesSource {
  return {
    name: `page.${page}`,
    view: () => one("pages", page),
    read: { type: "read-page", page },
    write: { type: "write-page", page },
  };
}
