/** The bar that makes the selected words a heading, a card, a roll or plain text again. */

import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../link/language.ts";
import { call } from "../link/socket.ts";
import type { LikelyRolls, Mend, RollsOffered } from "../protocol.ts";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { book, fetched } from "./book.ts";
import { RollChoices } from "./RollChoices.tsx";
import { selectByKey, type Selected, selectedIn, selectFromControls } from "./selecting.ts";
import "./mending.css";

const MAKINGS = {
  heading: t("Heading"),
  "read-aloud": t("Read-aloud"),
  handout: t("Handout"),
  clue: t("Clue"),
  roll: t("Roll…"),
  npc: t("NPC"),
  keeper: t("Keeper’s note"),
  scene: t("Scene"),
  ending: t("Ending"),
  plain: t("Plain text"),
};

export function Mending({ text }: { text: RefObject<HTMLElement | null> }) {
  const bar = useRef<HTMLDivElement>(null);
  const selected = useSignal<Selected | null>(null);
  const rolls = useSignal<LikelyRolls | null>(null);
  const busy = useSignal(false);

  function close() {
    if (bar.current?.contains(document.activeElement)) text.current!.focus({ preventScroll: true });
    if (selected.peek()) getSelection()?.removeAllRanges();
    selected.value = rolls.value = null;
  }
  useLayoutEffect(close, [book.value]);
  useEffect(() => {
    const element = text.current!, stop = new AbortController(), options = { signal: stop.signal, capture: true };
    let pressed: "text" | "bar" | null = null;
    function look() {
      const now = pressed === "text" ? null : selectedIn(element);
      // Using the bar may undo the browser's selection, and must not undo ours.
      if (pressed === "bar" || (!now && !pressed && bar.current?.contains(document.activeElement))) return;
      selected.value = now;
      rolls.value = null;
    }
    document.addEventListener("selectionchange", look, options);
    document.addEventListener("pointerdown", (event) => {
      pressed = bar.current?.contains(event.target as Node) ? "bar" : event.pointerType === "mouse" ? "text" : null;
      if (pressed === "text") look();
    }, options);
    document.addEventListener("pointerup", () => pressed === "text" && (pressed = null, look()), options);
    element.addEventListener("keydown", (event) => {
      pressed = null;
      look(); // The browser tells of a change a moment late.
      if (!selected.peek() || !["Tab", "Enter", "Escape"].includes(event.key)) return selectByKey(event, element);
      event.preventDefault();
      if (event.key === "Escape") close();
      else bar.current?.querySelector("button")?.focus();
    }, options);
    selectFromControls(element, stop.signal);
    element.addEventListener("scroll", place, options);
    return () => stop.abort();
  }, []);

  /** Under the selection's last line, but always within the pane. */
  function place() {
    const range = selected.peek()?.range;
    if (!range || !bar.current) return;
    const pane = text.current!.getBoundingClientRect(), words = range.getBoundingClientRect();
    const height = bar.current.offsetHeight, gap = matchMedia("(pointer: coarse)").matches ? 36 : 8;
    const fits = words.bottom + gap + height < pane.bottom || words.top - gap - height < pane.top;
    const top = (fits ? words.bottom + gap : words.top - gap - height) - pane.top;
    bar.current.style.marginTop = `${Math.max(0, Math.min(top, pane.height - height - 4))}px`;
  }
  useLayoutEffect(place);

  async function request(path: string, body: unknown, done: (response: Response) => unknown) {
    if (busy.value) return;
    busy.value = true;
    await call(`module/${path}`, body).then(done, (error) => toast(wordsOf(error)));
    busy.value = false;
  }
  const now = selected.value;
  if (!now) return null;
  const make = (make: Mend["make"]) =>
    request("mend", { revision: fetched, mend: { start: now.start, end: now.end, make } }, close);
  const offerRolls = () =>
    request("likely-rolls", { words: now.range.toString().slice(0, 300) }, async (response) => {
      rolls.value = (await response.json() as RollsOffered).rolls;
    });
  return (
    <div
      class="mending"
      ref={bar}
      role="group"
      aria-label={t("Change the selected words")}
      aria-busy={busy.value}
      onMouseDown={(event) => event.target instanceof HTMLSelectElement || event.preventDefault()}
      onKeyDown={(event) => event.key === "Escape" && (event.preventDefault(), close())}
    >
      {rolls.value ? <RollChoices rolls={rolls.value} choose={make} /> : (
        <div class="mending-choices">
          {(Object.keys(MAKINGS) as (keyof typeof MAKINGS)[]).map((making) => (
            <button
              type="button"
              key={making}
              class="small"
              onClick={() => making === "roll" ? offerRolls() : make(making)}
            >
              {MAKINGS[making]}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
