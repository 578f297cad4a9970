/** What somebody has typed and not yet sent. It outlives its form, and the page. */

import { type Signal, signal } from "@preact/signals";
import { recall, recallAll, remember, tableId } from "./address.ts";
import { one } from "./views.ts";

const KEPT_MS = 365 * 24 * 3600 * 1000;

interface Written {
  at: number;
  value: unknown;
}

/** When each of some drafts was last changed, by key. */
export type Stamps = Record<string, number>;

const written = new Map<string, Signal<Written | null>>();

function stored(key: string): Signal<Written | null> {
  if (!written.has(key)) written.set(key, signal(JSON.parse(recall(key) ?? "null")));
  return written.get(key)!;
}

function store(key: string, now: Written | null): void {
  stored(key).value = now;
  // A chosen file cannot be stored, so it lasts as long as the page.
  remember(key, now && !(now.value instanceof Blob) ? JSON.stringify(now) : null);
}

for (const [key, text] of recallAll("draft.")) if (Date.now() - JSON.parse(text).at > KEPT_MS) remember(key, null);

/**
 * Read and set like a signal. Drafts of one name are one draft, at this seat on this device.
 * Of an object only the changed fields are kept, so the others follow `initial` when somebody else changes them.
 */
export class Draft<T> {
  readonly key: string;

  constructor(name: string, private readonly initial: T) {
    this.key = `draft.${tableId}.${one("table")?.seat ?? ""}.${name}`;
  }

  get value(): T {
    const kept = stored(this.key).value;
    if (!kept) return this.initial;
    return (isRecord(this.initial) ? { ...this.initial, ...kept.value as object } : kept.value) as T;
  }

  set value(value: T) {
    const { initial, key } = this;
    const changes = isRecord(initial) ? changedFields(initial, value as object) : value;
    const at = Math.max(Date.now(), (stored(key).peek()?.at ?? 0) + 1);
    store(key, isSame(changes, isRecord(initial) ? {} : initial) ? null : { at, value: changes });
  }

  get isChanged(): boolean {
    return stored(this.key).value !== null;
  }

  discard(): void {
    store(this.key, null);
  }
}

export function stampsOf(drafts: Draft<unknown>[]): Stamps {
  return Object.fromEntries(drafts.map(({ key }) => [key, stored(key).peek()?.at ?? 0]));
}

/** Let go of drafts that have been saved, unless they were typed in since they were stamped. */
export function discardSaved(stamps: Stamps): void {
  for (const [key, at] of Object.entries(stamps)) if (stored(key).peek()?.at === at) store(key, null);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return value?.constructor === Object;
}

function isSame(one: unknown, other: unknown): boolean {
  return !(one instanceof Blob) && JSON.stringify(one) === JSON.stringify(other);
}

function changedFields(before: Record<string, unknown>, after: object): object {
  return Object.fromEntries(Object.entries(after).filter(([name, value]) => !isSame(value, before[name])));
}
