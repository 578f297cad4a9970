/** Commands that the table has not answered yet. They are kept on this device, and go out again by the same ids. */

import { signal } from "@preact/signals";
import type { Command } from "../protocol.ts";
import { recallAll, remember, tableId } from "./address.ts";
import { discardSaved, type Stamps } from "./drafts.ts";
import { Refused } from "./http.ts";
import { t } from "./language.ts";

const MAX_MESSAGE = 2 ** 20;
const LATE_MS = 1500;
/** After this long the story has moved on, so a command goes only if its sender still wants it to. */
const STALE_MS = 10 * 60 * 1000;

/** What a person means by a command. */
export interface Intent {
  label?: string;
  /** The drafts that it saves. */
  drafts?: Stamps;
  /** Whether the same command again is meant again, as a typed line is. Otherwise it is a retry. */
  repeats?: boolean;
  /** Each of a series holds all that the earlier ones did. So it replaces them, and never goes stale. */
  series?: string;
}

export interface Outgoing extends Intent {
  id: string;
  at: number;
  command: Command;
  /** Whether it has been put on a link, and so may have arrived. */
  tried?: boolean;
  /** Whether it has waited long enough to be shown. */
  late?: boolean;
  /** Whether it is stale, and waits for a word from its sender. */
  held?: boolean;
  /** Why it was refused, where the form that would have said so has gone with a reload. */
  refusal?: string;
}

export const outbox = signal<Outgoing[]>([]);

const senders = new Map<string, Array<(refusal?: Refused) => void>>();
let prefix = "";
let intent: Intent = {};

/** Say what is meant by the next command, if one is sent in answer to the present event. */
export function intend(meant: Intent): void {
  const now = intent = { ...intent, ...meant };
  setTimeout(() => intent === now && (intent = {}));
}

/** Take up what an earlier page left waiting for this seat. */
export function openOutbox(token: string): void {
  const wanted = `outbox.${tableId}.${token.slice(-8)}.`;
  if (wanted === prefix) return;
  prefix = wanted;
  const left = recallAll(prefix).map(([, text]): Outgoing => ({ ...JSON.parse(text), late: true }));
  outbox.value = left.sort((one, other) => one.at - other.at);
}

// Another tab has seen to one of those.
addEventListener("storage", ({ key, newValue }) => {
  if (!newValue) outbox.value = outbox.peek().filter(({ id }) => senders.has(id) || !key?.endsWith(prefix + id));
});

/** Resolves once the table has done it. Rejects with `Refused`. */
export function enqueue(command: Command, { late }: { late: boolean }): Promise<void> {
  const meant = intent, waiting = outbox.peek().filter((each) => !each.refusal);
  intent = {};
  return new Promise((done, refused) => {
    if (new Blob([JSON.stringify(command)]).size > MAX_MESSAGE) {
      throw new Refused(t("That is too large: the limit is 1 MB."), "too-large");
    }
    const retried = meant.repeats ? undefined : retriedBy(command, waiting);
    // crypto.randomUUID is withheld over plain HTTP.
    const id = retried?.id ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
    senders.set(id, [...senders.get(id) ?? [], (refusal) => refusal ? refused(refusal) : done()]);
    if (retried) return change(id, { ...meant, at: Date.now(), held: false });

    const replaced = waiting.find(({ series }) => series && series === meant.series);
    if (replaced) senders.get(id)!.unshift(...remove(replaced.id));
    const at = Math.max(Date.now(), (waiting.at(-1)?.at ?? 0) + 1);
    outbox.value = [...outbox.peek(), { ...meant, id, at, command }];
    change(id, { late: late || replaced?.late });
    setTimeout(() => change(id, { late: true }), LATE_MS);
  });
}

/** One that was followed by another of its type is not retried by its like: on, off and on again must end on. */
function retriedBy(command: Command, waiting: Outgoing[]): Outgoing | undefined {
  const last = waiting.findLast((each) => each.command.type === command.type);
  return last?.late && JSON.stringify(last.command) === JSON.stringify(command) ? last : undefined;
}

/** The messages to put on a link now, in order, leaving out those in `sent` and adding to it. */
export function takeDue(sent: Set<string>): string[] {
  const unsent = outbox.peek().filter(({ id, refusal }) => !sent.has(id) && !refusal);
  return unsent.flatMap(({ id, at, command, series }) => {
    const held = !series && Date.now() - at > STALE_MS;
    change(id, held ? { held } : { tried: true });
    if (held) return [];
    sent.add(id);
    return JSON.stringify({ ...command, id });
  });
}

export function sendAnyway(id: string): void {
  change(id, { at: Date.now(), held: false });
}

export function settle(id: string, refusal?: Refused): void {
  if (refusal && !senders.has(id)) return change(id, { refusal: refusal.message });
  if (!refusal) discardSaved(outbox.peek().find((each) => each.id === id)?.drafts ?? {});
  for (const tell of remove(id)) tell(refusal);
}

export function cancel({ id, tried }: Outgoing): void {
  const words = tried ? t("It will not be sent again, but it may have reached the table.") : t("It was not sent.");
  for (const tell of remove(id)) tell(new Refused(words, "cancelled"));
}

function change(id: string, changes: Partial<Outgoing>): void {
  const before = outbox.peek().find((each) => each.id === id);
  if (!before) return;
  const after = { ...before, ...changes };
  outbox.value = outbox.peek().map((each) => each === before ? after : each);
  remember(prefix + id, JSON.stringify(after));
}

/** Gives those who were waiting to hear of it. */
function remove(id: string): Array<(refusal?: Refused) => void> {
  const waiting = senders.get(id) ?? [];
  senders.delete(id);
  outbox.value = outbox.peek().filter((each) => each.id !== id);
  remember(prefix + id, null);
  return waiting;
}
