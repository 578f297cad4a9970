import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../link/language.ts";
import { all, here, one } from "../link/views.ts";
import type { SceneView } from "../protocol.ts";
import { perform } from "../ui/Action.tsx";
import { attempt } from "../ui/Toast.tsx";
import { Camera, onScreen, placed, type Point } from "./camera.ts";
import { box, CoverOverlay, outlineOf } from "./CoverOverlay.tsx";
import { ping, pings } from "./gestures.ts";
import { Token } from "./Token.tsx";
import { AddingTokens, SelectedToken } from "./TokenTools.tsx";
import { type Pen, Viewport } from "./Viewport.tsx";

const MODES = {
  move: { label: t("Move", { context: "map tool" }), hint: t("Drag to pan. Pinch or scroll to zoom.") },
  ping: {
    label: t("Ping", { context: "map tool" }),
    hint: t("Tap where everyone should look. Enter points at the middle."),
  },
  uncover: {
    label: t("Uncover", { context: "map tool" }),
    hint: t("Drag over what the players should see. Enter uncovers all that is in view."),
  },
  cover: {
    label: t("Cover", { context: "map tool" }),
    hint: t("Drag over what the players should not see. Enter covers all that is in view."),
  },
};
type Mode = keyof typeof MODES;

const COVERING = {
  button: t("Cover all"),
  whole: t("Cover the whole map"),
  inView: t("Cover all that is in view"),
  hint: t("The players will no longer see it."),
};
const UNCOVERING = {
  button: t("Uncover all"),
  whole: t("Uncover the whole map"),
  inView: t("Uncover all that is in view"),
  hint: t("The players will see it."),
};

export function MapView({ scene }: { scene: SceneView }) {
  const camera = useMemo(() => new Camera(), []);
  const mode = useSignal<Mode>("move");
  const freehand = useSignal(false);
  const stroke = useSignal<Point[]>([]);
  const selected = useSignal<string | null>(null);
  const cover = one("covers", scene.id); // Which opens the map, and so brings its tokens too.
  const tokens = all("tokens").filter((token) => token.scene === scene.id);
  const pinged = pings.value.filter((each) => each.scene === scene.id);
  const covering = mode.value === "cover" || mode.value === "uncover";
  const inHand = tokens.find(({ id }) => id === selected.value);
  const unexplored = mode.value === "move" && scene.covered && !here().keeper;
  const hint = unexplored ? t("What is dark is still unexplored.") : MODES[mode.value].hint;
  useEffect(() => pinged.at(-1) && camera.bringIntoView(pinged.at(-1)!.at), [pinged.at(-1)]);

  const covered = mode.value === "cover";
  const words = covered ? COVERING : UNCOVERING;
  function pointAt(at: Point) {
    ping(scene.id, at);
    mode.value = "move";
  }
  const pen: Pen = {
    move: (at) => stroke.value = [...stroke.value, at],
    lift() {
      const [end, outline] = [stroke.value.at(-1), outlineOf(stroke.value, freehand.value)];
      stroke.value = [];
      if (mode.value === "ping" && end) pointAt(end);
      else if (covering && outline) attempt({ type: "cover-map", scene: scene.id, covered, outline });
    },
    abandon: () => stroke.value = [],
  };
  /** These ask first, since undo cannot make the players forget what they saw. */
  function coverAll(label: string, outline?: Point[]) {
    const command = { type: "cover-map" as const, scene: scene.id, covered, outline };
    perform({ label, command, hint: words.hint, confirm: true });
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape" && mode.value !== "move") {
      event.preventDefault();
      mode.value = "move";
    }
    if (event.key !== "Enter" || event.target !== camera.frame.current) return;
    event.preventDefault();
    if (covering) coverAll(words.inView, box(...camera.corners()));
    else if (mode.value === "ping") pointAt(camera.centred());
  }
  function choose(next: Mode) {
    mode.value = next;
    stroke.value = [];
    selected.value = null;
    camera.frame.current!.focus();
  }

  return (
    <div
      class="map-view"
      onKeyDown={onKeyDown}
      onDblClick={(event) =>
        event.target === camera.frame.current && !covering && ping(scene.id, camera.at(onScreen(event)))}
    >
      <div class="row map-tools">
        {(Object.keys(MODES) as Mode[]).slice(0, here().keeper ? 4 : 2).map((each) => (
          <button
            type="button"
            class="small"
            key={each}
            aria-pressed={mode.value === each}
            onClick={() => choose(each)}
          >
            {MODES[each].label}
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
                {t("Freehand")}
              </button>
              <button type="button" class="small" onClick={() => coverAll(words.whole)}>{words.button}</button>
            </>
          )
          : <AddingTokens scene={scene} camera={camera} tokens={tokens} />}
      </div>
      <Viewport
        picture={scene.picture!}
        title={scene.title}
        camera={camera}
        pen={mode.value === "move" ? undefined : pen}
      >
        {cover && <CoverOverlay cover={cover} drawn={covering ? outlineOf(stroke.value, freehand.value) : null} />}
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
      <div class="row map-tools">
        {inHand && mode.value === "move" ? <SelectedToken token={inHand} /> : <small>{hint}</small>}
      </div>
    </div>
  );
}
