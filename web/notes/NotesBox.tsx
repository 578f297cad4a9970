/** A box of notes that merges with whatever others, or other devices, type. Yjs is fetched when one comes into sight. */

import { signal, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Draft } from "../link/drafts.ts";
import { t } from "../link/language.ts";
import { status } from "../link/socket.ts";
import { editBetween } from "./edits.ts";
import type { SharedText } from "./SharedText.ts";
import type { NotesSource } from "./sources.ts";

/** By name. They outlast their boxes, so that notes once opened can be written in with no link. */
const opened = signal<Record<string, SharedText>>({});

async function open(source: NotesSource, label: string): Promise<void> {
  const { SharedText } = await import("./SharedText.ts");
  if (!opened.peek()[source.name]) opened.value = { ...opened.peek(), [source.name]: new SharedText(source, label) };
}

export function NotesBox({ source, label, placeholder, hint, kind }: {
  source: NotesSource;
  label: string;
  placeholder?: string;
  hint?: string;
  kind?: string;
}) {
  const box = useRef<HTMLTextAreaElement>(null);
  const shared = opened.value[source.name]?.ready.value ? opened.value[source.name] : undefined;
  const plain = source.view()?.text ?? "";
  const early = new Draft<{ before: string; after: string } | null>(`early-notes.${source.name}`, null);
  const wanted = useSignal(early.isChanged);
  const broken = useSignal(false);
  const live = status.value === "live";

  useEffect(() => {
    const watching = new IntersectionObserver((seen) => wanted.value ||= seen.some((each) => each.isIntersecting));
    watching.observe(box.current!);
    return () => watching.disconnect();
  }, []);
  useEffect(() => {
    if (wanted.value && live) open(source, label).catch(() => broken.value = true);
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
