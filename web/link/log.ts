/** The part of the story that the page holds. */

import { signal } from "@preact/signals";
import type { LogItem, LogPage } from "../protocol.ts";

const KEPT = 200;
const MOST = 600;

interface Log extends LogPage {
  /** What a reader has before them, once that is too far back to be held with all that has happened since. */
  past?: LogPage;
}

/** The latest items. */
export const log = signal<Log>({ items: [], before: null });

/** The items that arrived while we watched. Only their dice tumble. */
export const fresh = new WeakSet<LogItem>();

export function extendLog(added: LogItem[], amended: LogItem[]): void {
  if (!added.length && !amended.length) return;
  for (const item of added) fresh.add(item);
  const amend = (items: LogItem[]) => items.map((item) => amended.find(({ id }) => id === item.id) ?? item);
  const { items, before, past } = log.peek();
  const latest = { before, items: [...amend(items), ...added] };
  log.value = past ? { ...newest(latest), past: { ...past, items: amend(past.items) } } : held(latest);
}

export function prependLog(page: LogPage): void {
  const now = log.peek();
  const longer = { before: page.before, items: [...page.items, ...(now.past ?? now).items] };
  log.value = now.past ? { ...now, past: oldest(longer) } : held(longer);
}

/** Whether an entry is among those that the reader has before them. */
export function holds(entry: string): boolean {
  const now = log.peek();
  return (now.past ?? now).items.some(({ id }) => id === entry);
}

/** Put any part of the story before the reader. One that reaches the latest items is joined to them. */
export function showStretch(stretch: LogPage): void {
  const { items, before } = log.peek();
  const joint = stretch.items.findIndex(({ id }) => id === items[0]?.id);
  if (joint >= 0) log.value = { before: stretch.before, items: [...stretch.items.slice(0, joint), ...items] };
  else if (items.some(({ id }) => id === stretch.items[0]?.id)) log.value = { items, before };
  else log.value = { items, before, past: stretch };
}

/** Lengthen the past with a stretch around its last item. */
export function appendLog(around: LogPage): void {
  const { past } = log.peek();
  const last = around.items.findIndex(({ id }) => id === past?.items.at(-1)?.id);
  if (past && last >= 0) showStretch(newest({ ...past, items: [...past.items, ...around.items.slice(last + 1)] }));
}

/** For a reader who is at the end. Old items go, so that a long evening stays smooth on a phone. */
export function trimLog(): void {
  const now = log.peek();
  if (now.past || now.items.length > 1.5 * KEPT) log.value = newest(now);
}

function held(page: LogPage): Log {
  return page.items.length > MOST ? { ...newest(page), past: oldest(page) } : page;
}

function newest({ items, before }: LogPage): LogPage {
  return items.length > KEPT ? { items: items.slice(-KEPT), before: items.at(-KEPT)!.id } : { items, before };
}

function oldest({ items, before }: LogPage): LogPage {
  return { items: items.slice(0, MOST), before };
}
