/** The open module, and where in it the Keeper is. */

import { batch, computed, effect, signal } from "@preact/signals";
import { recall, remember, tableId } from "../link/address.ts";
import { keepOpen } from "../link/opened.ts";
import { ask, status } from "../link/socket.ts";
import { one } from "../link/views.ts";
import type { Module, Section, UnfoundClue } from "../protocol.ts";
import { toast, wordsOf } from "../ui/Toast.tsx";

/** A section is drawn together with those under it, unless they are more than this. */
const PAGE_SECTIONS = 60;

export interface Destination {
  section: string;
  card?: string;
  picture?: string;
  words?: string[];
  /** Whether the text has only been edited, so that what is in view should stay there. */
  stay?: boolean;
}

export const book = signal<Module | null>(null);
/** What lies over the text. */
export const subTab = signal<"text" | "outline" | "progress" | "report" | "shelf">("text");
export const sought = signal("");
/** Where to scroll to. A new object scrolls again, even to the same place. */
export const destination = signal<Destination>({ section: "" });
/** The section at the top of the pane. */
export const reading = signal("");
/** The places from which links were followed. */
export const trail = signal<string[]>([]);

export const sections = computed(() => new Map(book.value?.sections.map((section) => [section.id, section])));

export const pages = computed(() => {
  const all = book.value?.sections ?? [];
  const found: Section[][] = [];
  for (let start = 0; start < all.length; start += found.at(-1)!.length) {
    let end = start + 1;
    while (end < all.length && all[end]!.depth > all[start]!.depth) end++;
    found.push(all.slice(start, end - start > PAGE_SECTIONS ? start + 1 : end));
  }
  return found;
});

export function unfoundClues(): UnfoundClue[] {
  if (book.value) keepOpen("clue-ways");
  return one("clueWays")?.unfound ?? [];
}

export function goTo(section: string, details: Omit<Destination, "section"> = {}): void {
  if (reading.value && reading.value !== section) trail.value = [...trail.value, reading.value];
  turnTo({ section, ...details });
}

export function goBack(): void {
  turnTo({ section: trail.value.at(-1) ?? "" });
  trail.value = trail.value.slice(0, -1);
}

function turnTo(place: Destination): void {
  destination.value = place;
  subTab.value = "text";
  sought.value = "";
}

const bookmark = (module: Module) => `module.${tableId}.${module.id}`;
const revision = computed(() => one("module")?.revision);
/** The revision that `book` was read from, which is behind the table's for a moment after an edit. */
export let fetched: string | undefined;

effect(() => {
  const wanted = revision.value;
  if (!wanted) book.value = null, fetched = undefined;
  if (!wanted || wanted === fetched || status.value !== "live") return;
  ask({ type: "read-module" }).then((module) => {
    if (revision.peek() !== wanted) return;
    fetched = wanted;
    batch(() => open(module));
  }, (error) => toast(wordsOf(error)));
});

function open(module: Module): void {
  const earlier = book.peek();
  let place: Destination = { section: recall(bookmark(module)) ?? "" };
  if (module.id === earlier?.id) {
    // The section that was being read may have lost its heading, and be part of an earlier one now.
    const ids = new Set(module.sections.map(({ id }) => id));
    const read = earlier.sections.slice(0, earlier.sections.findIndex(({ id }) => id === reading.peek()) + 1);
    if (read.length) place = { section: read.findLast(({ id }) => ids.has(id))?.id ?? "", stay: true };
  } else trail.value = [];
  if (subTab.peek() === "report") destination.value = place;
  else turnTo(place);
  book.value = module;
}

effect(() => {
  const section = reading.value, module = book.peek();
  if (module && sections.peek().has(section)) remember(bookmark(module), section);
});
