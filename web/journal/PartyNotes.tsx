import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../link/language.ts";
import { send } from "../link/socket.ts";
import { one } from "../link/views.ts";
import { wordsOf } from "../ui/Toast.tsx";

const PAUSE_MS = 400;
/** When others have written on both sides of the caret, it is found again by this many letters before it. */
const LANDMARK = 24;

/**
 * One page that everybody types on. Each change goes out with the text that it was made to, and the server merges it.
 * What others wrote comes in only while nothing typed here is unsaved, so it can never replace any of that.
 */
export function PartyNotes() {
  const area = useRef<HTMLTextAreaElement>(null);
  const pad = useRef({ base: "", busy: false, composing: false }).current;
  const status = useSignal("");
  const shared = one("partyNotes")?.text ?? "";

  async function settle() {
    const element = area.current!;
    if (pad.busy || pad.composing) return;
    pad.busy = true;
    try {
      while (element.value !== pad.base && !pad.composing) {
        const text = element.value;
        status.value = t("Saving…");
        await send({ type: "edit-party-notes", base: pad.base, text });
        pad.base = text;
        await new Promise((done) => setTimeout(done, PAUSE_MS));
        status.value = t("Saved.");
      }
      if (pad.composing) return;
      rewrite(element, one("partyNotes")?.text ?? "");
      pad.base = element.value;
    } catch (refusal) {
      status.value = t("Not saved. {reason}", { reason: wordsOf(refusal) });
    } finally {
      pad.busy = false;
    }
  }
  useLayoutEffect(() => void settle(), [shared]);
  // Preact does not know these two events by their usual names.
  useLayoutEffect(() => {
    area.current!.addEventListener("compositionstart", () => pad.composing = true);
    area.current!.addEventListener("compositionend", () => {
      pad.composing = false;
      settle();
    });
  }, []);

  return (
    <>
      <textarea
        ref={area}
        class="leaf"
        aria-label={t("Party notes")}
        placeholder={t("Names, leads, theories…")}
        onInput={settle}
      />
      <small>
        {t("Everyone at the table reads and writes here.")} <span class="saving">{status}</span>
      </small>
    </>
  );
}

/** Change only the stretch that differs, so that the caret stays with the words that it was at. */
function rewrite(element: HTMLTextAreaElement, text: string): void {
  const { value: old, selectionStart, selectionEnd } = element;
  if (old === text) return;
  const most = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === text[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const moved = (place: number) => {
    if (place <= head) return place;
    if (place >= old.length - tail) return place + text.length - old.length;
    const before = old.slice(Math.max(head, place - LANDMARK), place);
    const found = text.indexOf(before, head);
    return found < 0 ? text.length - tail : found + before.length;
  };
  element.setRangeText(text.slice(head, text.length - tail), head, old.length - tail);
  element.setSelectionRange(moved(selectionStart), moved(selectionEnd));
}
