/** The Keeper's side of a map's cover: seeing through it, and drawing on it. */

import { useId } from "preact/hooks";
import type { MapCover } from "../protocol.ts";
import { EXTENT, type Point } from "./camera.ts";

const MOST_CORNERS = 60;
const SMALLEST = 30;

export function box([left, top]: Point, [right, bottom]: Point): Point[] {
  return [[left, top], [right, top], [right, bottom], [left, bottom]];
}

/** The area that a stroke marks out, or none for a slip of the finger. */
export function outlineOf(stroke: Point[], freehand: boolean): Point[] | null {
  if (!stroke.length) return null;
  const every = Math.ceil(stroke.length / MOST_CORNERS);
  const outline = freehand ? stroke.filter((_, place) => place % every === 0) : box(stroke[0]!, stroke.at(-1)!);
  const spans = (axis: 0 | 1) => outline.some((point) => Math.abs(point[axis] - outline[0]![axis]) > SMALLEST);
  return outline.length > 2 && spans(0) && spans(1) ? outline : null;
}

export function CoverOverlay({ cover, drawn }: { cover: MapCover; drawn: Point[] | null }) {
  const id = useId();
  const shade = (covered: boolean) => covered ? "white" : "black";
  return (
    <svg class="veil" viewBox={`0 0 ${EXTENT} ${EXTENT}`} preserveAspectRatio="none" aria-hidden="true">
      <mask id={id}>
        <rect width={EXTENT} height={EXTENT} fill={shade(cover.covered)} />
        {cover.areas.map((area, place) => (
          <polygon key={place} points={area.outline.join(" ")} fill={shade(area.covered)} />
        ))}
      </mask>
      <rect class="covered" width={EXTENT} height={EXTENT} mask={`url(#${id})`} />
      {drawn && <polygon class="drawn" points={drawn.join(" ")} />}
    </svg>
  );
}
