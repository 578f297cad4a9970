/** Where each thread runs. One that would put its label on a card, or on another label, bows to one side. */

import type { ThreadView } from "../protocol.ts";
import { CARD, type Point } from "./PinnedCard.tsx";

export interface Course {
  thread: ThreadView;
  /** An SVG path. */
  path: string;
  middle: Point;
}

const BOWS = [0, 50, -50, 110, -110, 160, -160];
/** Half the size of a short label. */
const LABEL: Point = [30, 13];

export function courses(threads: ThreadView[], corners: Map<string, Point>): Course[] {
  const centres = new Map(
    [...corners].map(([id, [x, y]]): [string, Point] => [id, [x + CARD[0] / 2, y + CARD[1] / 2]]),
  );
  const cards = [...centres.values()], found: Course[] = [];
  const isClear = (spot: Point) =>
    spot[0] >= LABEL[0] && spot[1] >= LABEL[1] &&
    !cards.some((card) => touches(spot, card, [CARD[0] / 2, CARD[1] / 2])) &&
    !found.some(({ middle }) => touches(spot, middle, LABEL));
  for (const thread of threads) {
    const [from, to] = thread.ends.map((end) => centres.get(end));
    if (!from || !to) continue;
    const bow = BOWS.find((each) => isClear(beside(from, to, each))) ?? 0;
    // A quadratic curve gets half-way to its control point.
    found.push({ thread, path: `M${from} Q${beside(from, to, 2 * bow)} ${to}`, middle: beside(from, to, bow) });
  }
  return found;
}

/** Half-way from one point to another, and some way to the side. */
function beside([x1, y1]: Point, [x2, y2]: Point, distance: number): Point {
  const share = distance / (Math.hypot(x2 - x1, y2 - y1) || 1);
  return [(x1 + x2) / 2 + (y2 - y1) * share, (y1 + y2) / 2 - (x2 - x1) * share];
}

function touches(label: Point, centre: Point, half: Point): boolean {
  return ([0, 1] as const).every((axis) => Math.abs(label[axis] - centre[axis]) < half[axis] + LABEL[axis]);
}
