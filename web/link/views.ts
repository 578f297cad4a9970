/** What this seat knows, as signals. Reading one in a component redraws it when the server sends news. */

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { CharacterCard, Sections, Snapshot, TableView, TunnelStatus, Undoable } from "../protocol.ts";
import { keepOpen } from "./opened.ts";

/** Sections that the server sends only for the ids that are open. */
const WHEN_OPEN: Array<keyof Sections> = ["sheets", "marks", "moves", "arms", "covers"];

const sections = new Map<string, Signal<Record<string, unknown>>>();

function shelf(name: string): Signal<Record<string, unknown>> {
  const found = sections.get(name) ?? signal({});
  sections.set(name, found);
  return found;
}

const singles = new Map<string, ReadonlySignal<unknown>>();

/** Whoever reads one view is not drawn again for news of its neighbours. */
function single(name: string, id: string): ReadonlySignal<unknown> {
  const key = `${name} ${id}`, found = singles.get(key) ?? computed(() => shelf(name).value[id]);
  singles.set(key, found);
  return found;
}

/** Every view in a section, in the order in which they arrived. */
export function all<Name extends keyof Sections>(name: Name): Sections[Name][] {
  return Object.values(shelf(name).value) as Sections[Name][];
}

/**
 * One view by its record's id, or with no id the view of the table as a whole.
 * To read a part of somebody else's sheet or of a map is to open it: it is missing at first, and then arrives.
 */
export function one<Name extends keyof Sections>(name: Name, id = "table"): Sections[Name] | undefined {
  if (WHEN_OPEN.includes(name) && id !== mine.value?.id) keepOpen(id);
  return single(name, id).value as Sections[Name] | undefined;
}

/** For components inside the table's screen, which is drawn only once this has arrived. */
export function here(): TableView {
  return one("table")!;
}

export const undoable = signal<Undoable | null>(null);
/** The code of the language that this seat's views and log are in. */
export const language = signal("en");
export const archived = signal(false);
export const present = signal<string[]>([]);
/** For the Keeper, once the host has shared the server. */
export const tunnel = signal<TunnelStatus | null>(null);

/** The investigator whom this player plays now. */
export const mine = computed<CharacterCard | undefined>(() => all("characters").find((each) => each.current));

export function replaceViews(views: Snapshot["views"]): void {
  for (const name of new Set([...sections.keys(), ...Object.keys(views)])) shelf(name).value = views[name] ?? {};
}

export function mergeViews(views: Snapshot["views"]): void {
  for (const [name, news] of Object.entries(views)) {
    const merged = Object.entries({ ...shelf(name).peek(), ...news });
    shelf(name).value = Object.fromEntries(merged.filter(([, view]) => view !== null));
  }
}
