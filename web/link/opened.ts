/** The sheets and maps that are on show. The server builds and sends their views only while they are. */

import { type Signal, signal } from "@preact/signals";

const MOST_OPEN = 200;

const handles = new Map<string, Signal<null>>();
const watched = new Set<string>();

export const openIds = signal<string[]>([]);

/** Have a character's or a map's views sent, for as long as the component or effect that calls this keeps doing so. */
export function keepOpen(id: string): void {
  const handle = handles.get(id) ?? signal(null, {
    watched: () => note(() => watched.add(id)),
    unwatched: () => note(() => watched.delete(id)),
  });
  handles.set(id, handle);
  handle.value;
}

/** One drawing may close an id and open it again, so the list is made afterwards. */
function note(change: () => void): void {
  change();
  queueMicrotask(() => {
    const ids = [...watched].slice(-MOST_OPEN).sort();
    if (ids.join() !== openIds.peek().join()) openIds.value = ids;
  });
}
