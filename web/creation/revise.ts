/** Saving changes to the draft. */

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { attempt } from "../ui/Toast.tsx";

/** Set one field of the plan, or with a key one entry in it. */
export function revise({ field, key }: { field: string; key?: string }, value: unknown): Promise<boolean> {
  return attempt({ type: "revise-draft", plan: { [field]: key ? { [key]: value } : value }, fields: [field] }, {
    repeats: true,
  });
}

/** For what has been typed in a field of the plan, and not yet saved. */
export function draftName({ field, key = "" }: { field: string; key?: string }): string {
  return `wizard.${field}.${key}`;
}

/** A value that changes under the finger at once. Of a flurry of taps, only the first and the last are sent. */
export function useOptimistic<T>(saved: T, save: (value: T) => Promise<boolean>): [T, (value: T) => void] {
  const wanted = useSignal<{ value: T } | null>(null);
  const sending = useRef(false);
  async function set(value: T) {
    wanted.value = { value };
    if (sending.current) return;
    sending.current = true;
    let sent;
    while (sent !== wanted.peek()) {
      sent = wanted.peek()!;
      await save(sent.value);
    }
    sending.current = false;
    wanted.value = null;
  }
  return [wanted.value ? wanted.value.value : saved, set];
}
