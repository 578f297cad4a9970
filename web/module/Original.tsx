/** The page of the original that a section was converted from. */

import type { Section } from "../protocol.ts";

export function OriginalButton(_: { section: Section }) {
  return null;
}
