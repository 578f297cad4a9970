/** Offers names for the link that is being typed in the box inside it. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../link/language.ts";
import { folded, type Target, targets } from "./targets.ts";

const OFFERED = 6;
const UNCLOSED = /\[\[([^\[\]\n|]*)$/;

export function Linking({ children }: { children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  const begun = useSignal<string | undefined>(undefined);
  const place = useSignal(0);
  const box = () => frame.current!.querySelector("textarea")!;
  const sought = begun.value === undefined ? null : folded(begun.value);
  const offered = sought === null
    ? []
    : targets().filter(({ name }) => folded(name).includes(sought)).slice(0, OFFERED);

  function look() {
    const { value, selectionEnd } = box();
    begun.value = UNCLOSED.exec(value.slice(0, selectionEnd))?.[1];
    place.value = 0;
  }
  function type(words: string, over = 0) {
    const element = box(), { selectionEnd: caret } = element;
    element.focus();
    element.setRangeText(words, caret - over, caret, "end");
    element.dispatchEvent(new Event("input", { bubbles: true }));
  }
  function take({ name }: Target) {
    const { value, selectionEnd } = box(), closed = value.startsWith("]]", selectionEnd);
    type(closed ? name : `${name}]]`, UNCLOSED.exec(value.slice(0, selectionEnd))?.[1]?.length);
    begun.value = undefined;
  }
  function onKeyDown(event: KeyboardEvent) {
    if (!offered.length || event.isComposing || event.target !== box()) return;
    const step = { ArrowDown: 1, ArrowUp: offered.length - 1 }[event.key];
    if (step) place.value = (place.value + step) % offered.length;
    else if (event.key === "Enter" || event.key === "Tab") take(offered[place.value] ?? offered[0]!);
    else if (event.key === "Escape") begun.value = undefined;
    else return;
    event.preventDefault();
  }
  return (
    <div
      class="notebook-writing"
      ref={frame}
      onInput={look}
      onKeyDown={onKeyDown}
      onKeyUp={(event) => /Left|Right|Home|End/.test(event.key) && look()}
      onPointerUp={(event) => event.target === box() && look()}
    >
      {/* A press here leaves the caret in the box, and a phone's keyboard up. */}
      <div class="row notebook-names" aria-live="polite" onMouseDown={(event) => event.preventDefault()}>
        {offered.map((target, number) => (
          <button
            type="button"
            key={target.name}
            class="small"
            aria-pressed={number === place.value}
            title={target.kind}
            onClick={() => take(target)}
          >
            {target.name}
          </button>
        ))}
        {sought === null && <button type="button" class="small" onClick={() => type("[[")}>{t("Link to…")}</button>}
        {sought !== null && !offered.length && <small>{t("No person, page or section has that in its name.")}</small>}
      </div>
      {children}
    </div>
  );
}
