/** What the Keeper has selected in the text, in terms that the server can find again in the Markdown. */

import type { TextPoint } from "../protocol.ts";

/** The elements that hold the module's own words. A selection is told by those that it starts and ends in. */
const PARTS = {
  heading: ".module-heading > [tabindex]",
  title: ".module-card[data-card] > .row b, summary", // plain: a selector
  paragraph: "p[data-words]",
  cell: "th, td", // plain: a selector
} as const;

/** In pixels. A hand that clicks moves less. */
const LEAST_DRAG = 12;

export interface Selected {
  start: TextPoint;
  end: TextPoint;
  range: Range;
}

/** Text that is shown here but written elsewhere is left out. */
export function partsIn(root: Element, selector = Object.values(PARTS).join()): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(selector)].filter((part) => !part.closest("[data-borrowed]"));
}

export function selectedIn(text: HTMLElement): Selected | null {
  const selection = getSelection();
  if (!selection?.rangeCount || selection.isCollapsed) return null;
  const range = selection.getRangeAt(0);
  if (!text.contains(range.startContainer) && !text.contains(range.endContainer)) return null;
  // A triple click ends at the very start of the next paragraph, of which it selects nothing.
  const parts = partsIn(text).filter((part) => range.intersectsNode(part) && within(part, range).toString().trim());
  const first = parts[0], last = parts.at(-1);
  if (!first || !last) return null;
  const [from, to] = [within(first, range), within(last, range)];
  const whole = from.cloneRange();
  whole.setEnd(to.endContainer, to.endOffset);
  const start = pointAt(first, from.startContainer, from.startOffset);
  return { start, end: pointAt(last, to.endContainer, to.endOffset), range: whole };
}

function contentsOf(part: Node): Range {
  const range = new Range();
  range.selectNodeContents(part);
  return range;
}

function within(part: HTMLElement, range: Range): Range {
  const inside = contentsOf(part);
  if (part.contains(range.startContainer)) inside.setStart(range.startContainer, range.startOffset);
  if (part.contains(range.endContainer)) inside.setEnd(range.endContainer, range.endOffset);
  return inside;
}

function pointAt(element: HTMLElement, node: Node, offset: number): TextPoint {
  const section = element.closest<HTMLElement>("[data-section]")!;
  const part = (Object.keys(PARTS) as TextPoint["part"][]).find((name) => element.matches(PARTS[name]))!;
  const words = element.textContent ?? "", upTo = contentsOf(element);
  upTo.setEnd(node, offset);
  const before = upTo.toString();
  const twins = partsIn(section, PARTS[part]).filter((each) => each.textContent === words).indexOf(element);
  return { section: section.dataset.section!, part, before, after: words.slice(before.length), twins };
}

/** Browsers start no selection on a button or a link, so this does. Such a drag is then no click. */
export function selectFromControls(text: HTMLElement, signal: AbortSignal): void {
  const options = { signal, capture: true };
  let pressed: MouseEvent | null = null, dragged = false;
  text.addEventListener("mousedown", (event) => {
    pressed = (event.target as Element).closest(".live, a, summary") ? event : null;
    dragged = false;
  }, options);
  text.addEventListener("dragstart", (event) => pressed && event.preventDefault(), options);
  text.addEventListener("mousemove", (event) => {
    if (!pressed || event.buttons !== 1) return;
    dragged ||= Math.hypot(event.x - pressed.x, event.y - pressed.y) > LEAST_DRAG;
    const [from, to] = [pressed, event].map(({ x, y }) => document.caretPositionFromPoint?.(x, y));
    if (dragged && from && to) getSelection()?.setBaseAndExtent(from.offsetNode, from.offset, to.offsetNode, to.offset);
  }, options);
  text.addEventListener("click", (event) => {
    if (dragged && event.detail) event.preventDefault(), event.stopPropagation();
  }, options);
}

/** The first part that is in view. */
export function topPart(text: HTMLElement): HTMLElement | undefined {
  const { top } = text.getBoundingClientRect();
  return partsIn(text).find((part) => part.textContent && part.getBoundingClientRect().bottom > top + 8);
}

/**
 * Text that cannot be edited has no caret, so Shift and an arrow start a selection, and arrows alone then move it:
 * by a paragraph up and down, by a word left and right. Browsers themselves extend it with Shift.
 */
export function selectByKey(event: KeyboardEvent, text: HTMLElement): void {
  const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
  const selection = getSelection();
  if (!step || !selection || event.altKey) return;
  const selected = selectedIn(text);
  if (event.shiftKey === Boolean(selected)) return;
  event.preventDefault();
  if (selected && /Left|Right/.test(event.key)) {
    // From a whole paragraph, the way leads into it.
    const whole = !selected.start.before && !selected.end.after;
    if ((step > 0) === whole) selection.collapseToStart();
    else selection.collapseToEnd();
    return selection.modify("extend", step > 0 ? "forward" : "backward", "word");
  }
  const parts = partsIn(text).filter((part) => part.textContent?.trim() && part.offsetParent);
  const current = parts.findIndex((part) => selected && part.contains(selected.range.startContainer));
  const focused = parts.find((part) => part.contains(document.activeElement) && isInView(part, text));
  const next = selected ? parts[current + step] : focused ?? topPart(text);
  if (!next) return;
  selection.selectAllChildren(next);
  next.scrollIntoView({ block: "nearest" });
}

function isInView(part: HTMLElement, text: HTMLElement): boolean {
  const [inner, outer] = [part.getBoundingClientRect(), text.getBoundingClientRect()];
  return inner.bottom > outer.top && inner.top < outer.bottom;
}
