import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { all, here } from "../link/views.ts";
import type { SceneView } from "../protocol.ts";
import { perform } from "../ui/Action.tsx";
import { attempt } from "../ui/Toast.tsx";
import { Camera, onScreen, placed, type Point } from "./camera.ts";
import { box, outlineOf, Veil } from "./Covering.tsx";
import { ping, pings } from "./gestures.ts";
import { Token } from "./Token.tsx";
import { TokenTools } from "./TokenTools.tsx";
import { type Pen, Viewport } from "./Viewport.tsx";

const HINTS = {
  Move: "Drag to pan. Pinch or scroll to zoom.",
  Ping: "Tap where everyone should look. Enter points at the middle.",
  Uncover: "Drag over what the players should see. Enter uncovers all that is in view.",
  Cover: "Drag over what the players should not see. Enter covers all that is in view.",
};
type Mode = keyof typeof HINTS;

export function MapView({ scene }: { scene: SceneView }) {
  const camera = useMemo(() => new Camera(), []);
  const mode = useSignal<Mode>("Move");
  const freehand = useSignal(false);
  const stroke = useSignal<Point[]>([]);
  const selected = useSignal<string | null>(null);
  const tokens = all("tokens").filter((token) => token.scene === scene.id);
  const pinged = pings.value.filter((each) => each.scene === scene.id);
  const covering = mode.value === "Cover" || mode.value === "Uncover";
  useEffect(() => pinged.at(-1) && camera.bringIntoView(pinged.at(-1)!.at), [pinged.at(-1)]);

  function mark(at: Point, outline: Point[] | null) {
    if (mode.value === "Ping") {
      ping(scene.id, at);
      mode.value = "Move";
    } else if (covering && outline) {
      attempt({ type: "cover-map", scene: scene.id, covered: mode.value === "Cover", outline });
    }
  }
  const pen: Pen = {
    move: (at) => stroke.value = [...stroke.value, at],
    lift() {
      if (stroke.value.length) mark(stroke.value.at(-1)!, outlineOf(stroke.value, freehand.value));
      stroke.value = [];
    },
    abandon: () => stroke.value = [],
  };
  function onKeyDown({ key, target }: KeyboardEvent) {
    if (key === "Escape") mode.value = "Move";
    if (key !== "Enter" || target !== camera.frame.current) return;
    const { x, y } = camera.view.value;
    mark([Math.round(x), Math.round(y)], box(...camera.corners()));
  }
  function choose(next: Mode) {
    mode.value = next;
    stroke.value = [];
    camera.frame.current!.focus();
  }
  const coverAll = () =>
    perform({
      label: `${mode.value} the whole map`,
      command: { type: "cover-map", scene: scene.id, covered: mode.value === "Cover" },
      hint: mode.value === "Cover" ? "The players see only their own tokens." : "The players see all of it.",
      confirm: true,
    });

  return (
    <div
      class="map"
      onKeyDown={onKeyDown}
      onDblClick={(event) =>
        event.target === camera.frame.current && !covering && ping(scene.id, camera.at(onScreen(event)))}
    >
      <div class="row map-tools">
        {(Object.keys(HINTS) as Mode[]).slice(0, here().keeper ? 4 : 2).map((each) => (
          <button
            type="button"
            class="small"
            key={each}
            aria-pressed={mode.value === each}
            onClick={() => choose(each)}
          >
            {each}
          </button>
        ))}
        <span class="grow" />
        {covering
          ? (
            <>
              <button
                type="button"
                class="small"
                aria-pressed={freehand.value}
                onClick={() => freehand.value = !freehand.value}
              >
                Freehand
              </button>
              <button type="button" class="small" onClick={coverAll}>{mode.value} all</button>
            </>
          )
          : <TokenTools scene={scene} camera={camera} tokens={tokens} selected={selected.value} />}
      </div>
      <Viewport
        picture={scene.picture!}
        title={scene.title}
        camera={camera}
        pen={mode.value === "Move" ? undefined : pen}
      >
        {scene.cover && <Veil cover={scene.cover} drawn={covering ? outlineOf(stroke.value, freehand.value) : null} />}
        {tokens.map((token) => (
          <Token
            key={token.id}
            token={token}
            camera={camera}
            selected={selected.value === token.id}
            select={() => selected.value = token.id}
          />
        ))}
        {pinged.map(({ key, at, name }) => (
          <div key={key} class="ping" style={placed(at)} role="status">
            <span class="name">{name}</span>
          </div>
        ))}
      </Viewport>
      <small class="map-tools">{HINTS[mode.value]}</small>
    </div>
  );
}
