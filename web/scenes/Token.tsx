import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { t } from "../link/language.ts";
import { gesture } from "../link/socket.ts";
import { one } from "../link/views.ts";
import type { TokenView } from "../protocol.ts";
import { Portrait } from "../ui/Picture.tsx";
import { attempt } from "../ui/Toast.tsx";
import { useRelayed } from "../ui/useRelayed.ts";
import { ARROWS, type Camera, clamp, onScreen, placed, type Point } from "./camera.ts";

const RELAY_MS = 80;
/** A drag by somebody else that goes quiet for this long has been given up. */
/** A finger that strays by fewer pixels than this has tapped. */
const SLACK = 5;
const STRIDE = 250;

export function Token({ token, camera, selected, select }: {
  token: TokenView;
  camera: Camera;
  selected: boolean;
  select: () => void;
}) {
  const held = useSignal<Point | null>(null);
  const relayed = useRelayed(token, (made) => made.type === "drag-token" && made.token === token.id);
  const hand = useMemo(() => ({ from: null as Point | null, relayedAt: 0 }), []);
  const at = held.value ?? relayed ?? [token.x, token.y];

  function drag([x, y]: Point) {
    held.value = [x, y];
    if (performance.now() - hand.relayedAt < RELAY_MS) return;
    hand.relayedAt = performance.now();
    gesture({ type: "drag-token", token: token.id, x, y });
  }
  async function drop() {
    const point = held.peek();
    hand.from = null;
    if (point) await attempt({ type: "drop-token", token: token.id, x: point[0], y: point[1] });
    if (held.peek() === point) held.value = null;
  }
  function onPointerDown(event: PointerEvent & { currentTarget: Element }) {
    event.currentTarget.setPointerCapture(event.pointerId);
    hand.from = onScreen(event);
  }
  function onPointerMove(event: PointerEvent) {
    if (!hand.from) return;
    const strayed = Math.hypot(event.clientX - hand.from[0], event.clientY - hand.from[1]) > SLACK;
    if (strayed || held.peek()) drag(camera.at(onScreen(event)));
  }
  function onKeyDown(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const stride = event.shiftKey ? STRIDE / 5 : STRIDE;
    const [x, y] = held.peek() ?? at;
    drag([clamp(x + arrow[0] * stride), clamp(y + arrow[1] * stride)]);
    camera.bringIntoView(held.peek()!);
  }

  const kind = ["token", token.party && "of-party", !token.in_sight && "unseen", held.value && "held"].filter(Boolean)
    .join(" ");
  const label = token.in_sight ? token.name : t("{name} (hidden)", { name: token.name });
  const face = (
    <>
      <Portrait card={one("characters", token.character ?? "") ?? { name: token.name, portrait: null }} />
      <span class="name">{token.party && token.in_sight ? shortened(token.name) : label}</span>
    </>
  );
  if (!token.movable) return <div class={kind} style={placed(at)} role="img" aria-label={label}>{face}</div>;
  return (
    <button
      type="button"
      class={kind}
      style={placed(at)}
      title={t("Drag it, or use the arrow keys")}
      aria-label={label}
      aria-pressed={selected}
      onClick={select}
      onPointerUp={drop}
      onPointerCancel={drop}
      onKeyUp={(event) => event.key in ARROWS && drop()}
      {...{ onPointerDown, onPointerMove, onKeyDown }}
    >
      {face}
    </button>
  );
}

/** The party stands close together, where full names would overlap. */
function shortened(name: string): string {
  return name.split(" ").find((word) => !word.endsWith(".")) ?? name;
}
