/** Keeping the Keeper's place when the text is edited under them. */

import { partsIn, topPart } from "./selecting.ts";

interface ScrollAnchor {
  words: string;
  /** How many earlier parts have the same words. */
  twins: number;
  top: number;
}

const wordsOf = (part: HTMLElement) => part.textContent ?? "";

/** The parts that could mark the place, nearest first. An edit leaves those above it where they were. */
export function viewOf(text: HTMLElement): ScrollAnchor[] {
  const parts = partsIn(text).filter((part) => wordsOf(part) && part.offsetParent);
  const at = Math.max(0, parts.indexOf(topPart(text)!));
  return [at, at - 1, at - 2, at + 1, at + 2, at + 3].flatMap((number) => {
    const part = parts[number];
    if (!part) return [];
    const twins = parts.slice(0, number).filter((each) => wordsOf(each) === wordsOf(part)).length;
    return { words: wordsOf(part), twins, top: part.getBoundingClientRect().top - text.getBoundingClientRect().top };
  });
}

/** Scroll so that the first landmark that is still there stands where it stood. Tells whether one is. */
export function restore(text: HTMLElement, view: ScrollAnchor[]): boolean {
  return view.some(({ words, twins, top }) => {
    const part = partsIn(text).filter((each) => each.offsetParent && wordsOf(each) === words)[twins];
    if (part) text.scrollTop += part.getBoundingClientRect().top - text.getBoundingClientRect().top - top;
    return Boolean(part);
  });
}
