/** Where each thread runs. It bows round other cards, which it would seem to join, and keeps its label in the clear. */

import type { ThreadView } from "../protocol.ts";
import { CARD, type Point } from "./PinnedCard.tsx";

export interface Course {
  thread: ThreadView;
  /** An SVG path. */
  path: string;
  label: Box;
}

interface Box {
  centre: Point;
  size: Point;
}

/** How far to the side the control point of a quadratic curve may lie, best first. */
const BOWS = [0, 100, -100, 200, -200, 320, -320];
/** Shares of a thread's length, best first: where its label may go, and where it is tested against the cards. */
const STOPS = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];

export function courses(threads: ThreadView[], corners: Map<string, Point>): Course[] {
  const cards = new Map(
    [...corners].map(([id, [x, y]]): [string, Box] => [id, { centre: [x + CARD[0] / 2, y + CARD[1] / 2], size: CARD }]),
  );
  const taken = [...cards.values()], found: Course[] = [];
  for (const thread of threads) {
    const [from, to] = thread.ends.map((end) => cards.get(end));
    if (!from || !to) continue;
    const others = [...cards.values()].filter((card) => card !== from && card !== to);
    const size: Point = [Math.min(144, 20 + 7 * thread.label.length), 26];
    const best = least(BOWS, (bow) => {
      const control = beside(from.centre, to.centre, bow);
      const stops = STOPS.map((share): Box => ({ centre: along(from.centre, control, to.centre, share), size }));
      const label = least(stops, (box) => ({ box, cost: clashes(box, taken) }));
      const crossed = stops.reduce((sum, { centre }) => sum + clashes({ centre, size: [0, 0] }, others), 0);
      return { control, label: label.box, cost: STOPS.length * label.cost + crossed };
    });
    taken.push(best.label);
    found.push({ thread, path: `M${from.centre} Q${best.control} ${to.centre}`, label: best.label });
  }
  return found;
}

/** The first outcome that costs nothing, or else the cheapest. */
function least<Choice, Outcome extends { cost: number }>(
  choices: Choice[],
  tried: (choice: Choice) => Outcome,
): Outcome {
  let best = tried(choices[0]!);
  for (const choice of choices.slice(1)) {
    if (!best.cost) break;
    const outcome = tried(choice);
    if (outcome.cost < best.cost) best = outcome;
  }
  return best;
}

/** To be off the board is worse than any overlap. */
function clashes({ centre, size }: Box, others: Box[]): number {
  const axes = [0, 1] as const;
  if (axes.some((axis) => centre[axis] < size[axis] / 2)) return others.length + 1;
  const meets = (other: Box) =>
    axes.every((axis) => Math.abs(centre[axis] - other.centre[axis]) < (size[axis] + other.size[axis]) / 2);
  return others.filter(meets).length;
}

/** Half-way from one point to another, and some way to the side. */
function beside([x1, y1]: Point, [x2, y2]: Point, distance: number): Point {
  const share = distance / (Math.hypot(x2 - x1, y2 - y1) || 1);
  return [(x1 + x2) / 2 + (y2 - y1) * share, (y1 + y2) / 2 - (x2 - x1) * share];
}

function along(from: Point, control: Point, to: Point, share: number): Point {
  const on = (axis: 0 | 1) =>
    (1 - share) ** 2 * from[axis] + 2 * share * (1 - share) * control[axis] + share ** 2 * to[axis];
  return [on(0), on(1)];
}
