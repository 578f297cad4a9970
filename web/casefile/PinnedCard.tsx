/** A card on the board, which is moved by hand or by the arrow keys. Others see it move as it goes. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../link/language.ts";
import { intend } from "../link/outbox.ts";
import { gesture } from "../link/socket.ts";
import { one } from "../link/views.ts";
import type { PinView } from "../protocol.ts";
import { Portrait } from "../ui/Picture.tsx";
import { attempt } from "../ui/Toast.tsx";
import { useRelayed } from "../ui/useRelayed.ts";
import { KINDS } from "./subjects.ts";

export type Point = [number, number];

export const CARD: Point = [148, 78];
/** As in `pinning.py`. */
const BOARD_SIZE = 12_000;
/** How far a finger may stray in what is still a tap. */
const SLACK = 8;
const STRIDE = 24;
const RELAY_MS = 60;
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function inPixels(lengths: Record<string, number>): Record<string, string> {
  return Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length}px`]));
}

export function PinnedCard({ pin, scale, chosen, choose, moved }: {
  pin: PinView;
  scale: number;
  chosen: boolean;
  choose: () => void;
  /** Tells where it is while that is not where it is pinned, so that its threads can follow. */
  moved: (spot: Point | null) => void;
}) {
  const card = useRef<HTMLDivElement>(null);
  const held = useSignal<Point | null>(null);
  const relayed = useRelayed(pin, (made) => made.type === "drag-pin" && made.pin === pin.id);
  const hand = useMemo(() => ({ grip: null as Point | null, dragged: false, unsent: false, relayedAt: 0 }), []);
  const away = held.value ?? relayed, [x, y] = away ?? [pin.x, pin.y];
  useLayoutEffect(() => {
    moved(away);
    if (hand.unsent) card.current!.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [away]);

  function drag(spot: Point) {
    const [x, y] = held.value = spot.map((each) => Math.round(Math.max(0, Math.min(BOARD_SIZE, each)))) as Point;
    hand.unsent = true;
    if (performance.now() - hand.relayedAt < RELAY_MS) return;
    hand.relayedAt = performance.now();
    gesture({ type: "drag-pin", pin: pin.id, x, y });
  }
  async function drop() {
    const spot = held.peek();
    hand.grip = null;
    if (!spot || !hand.unsent) return;
    hand.unsent = false;
    intend({ label: t("Moving “{name}”", { name: pin.text }), series: `pin.${pin.id}` });
    await attempt({ type: "move-pin", pin: pin.id, x: spot[0], y: spot[1] });
    if (held.peek() === spot) held.value = null;
  }
  function onBoard({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = card.current!.parentElement!.getBoundingClientRect();
    return [(clientX - left) / scale, (clientY - top) / scale];
  }
  function onPointerDown(event: PointerEvent & { currentTarget: Element }) {
    if (event.button) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const [left, top] = onBoard(event);
    hand.grip = [left - x, top - y];
    hand.dragged = false;
  }
  function onPointerMove(event: PointerEvent) {
    if (!hand.grip) return;
    const [left, top] = onBoard(event), spot: Point = [left - hand.grip[0], top - hand.grip[1]];
    hand.dragged ||= Math.hypot(spot[0] - x, spot[1] - y) * scale > SLACK;
    if (hand.dragged) drag(spot);
  }
  function onKeyDown(event: KeyboardEvent) {
    const arrow = ARROWS[event.key], stride = event.shiftKey ? 4 * STRIDE : STRIDE, from = held.peek() ?? [x, y];
    if (!arrow) return;
    event.preventDefault();
    drag([from[0] + arrow[0] * stride, from[1] + arrow[1] * stride]);
  }

  const person = one("characters", pin.character ?? "");
  return (
    <div
      ref={card}
      class={`pinned pinned-${pin.kind} ${away ? "lifted" : ""}`}
      style={inPixels({ left: x, top: y, width: CARD[0], height: CARD[1] })}
      data-place={`pin:${pin.id}`}
    >
      <button
        type="button"
        aria-describedby="board-hint"
        aria-current={chosen}
        onClick={(event) => (hand.dragged && event.detail) || choose()}
        onPointerUp={drop}
        onPointerCancel={drop}
        onBlur={() => hand.grip || drop()}
        onKeyUp={(event) => event.key in ARROWS && drop()}
        {...{ onPointerDown, onPointerMove, onKeyDown }}
      >
        {person?.portrait && <Portrait card={person} />}
        <span class="grow">
          <span class="label">{KINDS[pin.kind]}</span> <b dir="auto">{pin.text}</b>
        </span>
      </button>
    </div>
  );
}
