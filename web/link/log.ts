/** The part of the story that the page holds. */

import { signal } from "@preact/signals";
import type { LogItem, LogPage } from "../protocol.ts";

const KEPT = 200;

export const log = signal<LogPage>({ items: [], before: null });

/** The items that arrived while we watched. Only their dice tumble. */
export const fresh = new WeakSet<LogItem>();

export function extendLog(added: LogItem[], amended: LogItem[]): void {
  if (!added.length && !amended.length) return;
  for (const item of added) fresh.add(item);
  const { items, before } = log.peek();
  log.value = { before, items: [...items.map((item) => amended.find(({ id }) => id === item.id) ?? item), ...added] };
}

export function prependLog(page: LogPage): void {
  log.value = { before: page.before, items: [...page.items, ...log.peek().items] };
}

/** Let go of old items, so that a long evening stays smooth on a phone. They can be fetched again. */
export function trimLog(): void {
  const { items } = log.peek();
  if (items.length > 1.5 * KEPT) log.value = { items: items.slice(-KEPT), before: items.at(-KEPT)!.id };
}
