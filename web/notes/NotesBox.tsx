/** A box of notes that merges with whatever others, or other devices, type. Yjs is fetched when one comes into sight. */

import { signal, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Draft } from "../link/drafts.ts";
import { t } from "../link/language.ts";
import { status } from "../link/socket.ts";
import { here, one } from "../link/views.ts";
import { editBetween } from "./edits.ts";
import type { SharedText } from "./SharedText.ts";

/** By character. They outlast their boxes, so that notes once opened can be written in with no link. */
const opened = signal<Record<string, SharedText>>({});

const privateNotes = (character: string) => one("notes", `${here().seat}:${character}`);

async function open(character: string, label: string): Promise<void> {
  const { SharedText } = await import("./SharedText.ts");
  if (opened.peek()[character]) return;
  const view = () => one("table") && (character ? privateNotes(character) : one("partyNotes"));
  opened.value = { ...opened.peek(), [character]: new SharedText(character, label, view) };
}

/** With no character, the party's notes. */
export function NotesBox({ character = "", label, placeholder, hint, kind }: {
  character?: string;
  label: string;
  placeholder?: string;
  hint?: string;
  kind?: string;
}) {
  const box = useRef<HTMLTextAreaElement>(null);
  const shared = opened.value[character]?.ready.value ? opened.value[character] : undefined;
  const plain = privateNotes(character)?.text ?? "";
  const early = new Draft<{ before: string; after: string } | null>(`early-notes.${character}`, null);
  const wanted = useSignal(early.isChanged);
  const broken = useSignal(false);
  const live = status.value === "live";

  useEffect(() => {
    const watching = new IntersectionObserver((seen) => wanted.value ||= seen.some((each) => each.isIntersecting));
    watching.observe(box.current!);
    return () => watching.disconnect();
  }, []);
  useEffect(() => {
    if (wanted.value && live) open(character, label).catch(() => broken.value = true);
  }, [wanted.value, live]);
  useLayoutEffect(() => {
    if (!shared) box.current!.value = early.value?.after ?? plain;
  }, [plain]);
  useLayoutEffect(() => {
    if (!shared) return;
    const element = box.current!, typed = early.value, shown = element.value;
    if (typed) shared.adopt(typed.before, typed.after);
    early.discard();
    const detach = shared.attach(element);
    const appended = typed && editBetween(typed.before, typed.after).added && element.value !== shown;
    if (element === document.activeElement && (appended || !shown)) element.selectionStart = element.value.length;
    return detach;
  }, [shared]);

  function onInput() {
    if (!shared) early.value = { before: early.value?.before ?? plain, after: box.current!.value };
  }
  const state = !shared && broken.value
    ? t("Load the page again to save here. What you type is kept.")
    : !live && wanted.value
    ? t("What you type is kept, and added when the table is back.")
    : shared?.saving.value;
  return (
    <>
      <textarea ref={box} dir="auto" rows={2} class={kind} aria-label={label} {...{ placeholder, onInput }} />
      <small>{hint} {state}</small>
    </>
  );
}
