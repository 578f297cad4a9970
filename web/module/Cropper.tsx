/** Dragging a box over a picture. */

import type { ComponentChildren, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import type { Clipping } from "../protocol.ts";

/** Left, top, right and bottom, as shares of the picture. */
export type Region = Clipping["region"];
type Drag = TargetedPointerEvent<HTMLElement>;

/** A box any thinner than this share was a click, which clears the box. */
const SMALLEST = 0.02;

export function Cropper({ region, onChange, byTouch, children }: {
  region: Region | null;
  onChange: (region: Region | null) => void;
  /** Whether a finger draws. Otherwise it scrolls. */
  byTouch: boolean;
  children: ComponentChildren;
}) {
  const corner = useRef<[number, number] | null>(null);
  function start(event: Drag) {
    if (event.button || !event.isPrimary || (event.pointerType !== "mouse" && !byTouch)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    corner.current = pointOf(event);
  }
  function stretch(event: Drag) {
    if (!corner.current || !event.isPrimary) return;
    scrollAfter(event);
    const [x, y] = corner.current, [toX, toY] = pointOf(event);
    const large = Math.min(Math.abs(toX - x), Math.abs(toY - y)) >= SMALLEST;
    onChange(large ? [Math.min(x, toX), Math.min(y, toY), Math.max(x, toX), Math.max(y, toY)] : null);
  }
  return (
    <div
      class="cropper"
      style={{ touchAction: byTouch ? "none" : "auto" }}
      onPointerDown={start}
      onPointerMove={stretch}
      onPointerUp={(event) => (stretch(event), corner.current = null)}
      onPointerCancel={() => corner.current = null}
    >
      {children}
      {region && <div class="cropper-box" style={{ inset: insetOf(region) }} />}
    </div>
  );
}

function pointOf(event: Drag): [number, number] {
  const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
  const within = (share: number) => Math.min(1, Math.max(0, share));
  return [within((event.clientX - left) / width), within((event.clientY - top) / height)];
}

/** A box can be dragged on past the edge of what is in sight. */
function scrollAfter({ clientX, clientY, currentTarget }: Drag): void {
  const frame = currentTarget.parentElement!, { left, top, right, bottom } = frame.getBoundingClientRect();
  const past = (at: number, start: number, end: number) => Math.min(0, at - start) + Math.max(0, at - end);
  frame.scrollBy(past(clientX, left, right), past(clientY, top, bottom));
}

function insetOf([left, top, right, bottom]: Region): string {
  return [top, 1 - right, 1 - bottom, left].map((share) => `${share * 100}%`).join(" ");
}
