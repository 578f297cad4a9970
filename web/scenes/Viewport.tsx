import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../link/language.ts";
import { usePicture } from "../ui/Picture.tsx";
import { ARROWS, Camera, EXTENT, onScreen, type Point } from "./camera.ts";

const NUDGE = 60;
const ZOOMS: Record<string, number> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, "0": 0 };

/** What one finger does in place of panning. A second finger abandons it, and zooms. */
export interface Pen {
  move(at: Point): void;
  lift(): void;
  abandon(): void;
}

/** A picture that pans and zooms by mouse, touch and keyboard. Its children are laid over it. */
export function Viewport({ picture, title, camera: given, pen, children }: {
  picture: string;
  title: string;
  camera?: Camera;
  pen?: Pen;
  children?: ComponentChildren;
}) {
  const camera = useMemo(() => given ?? new Camera(), []);
  const touch = useMemo(() => ({ fingers: new Map<number, Point>(), drawing: false }), []);
  const address = usePicture(picture);
  const { zoom, x, y } = camera.view.value;

  function onPointerDown(event: PointerEvent) {
    if (event.target instanceof Element && event.target.closest("button")) return;
    camera.frame.current!.setPointerCapture(event.pointerId);
    touch.fingers.set(event.pointerId, onScreen(event));
    touch.drawing = Boolean(pen) && touch.fingers.size === 1 && event.button === 0;
    if (touch.drawing) pen?.move(camera.at(onScreen(event)));
    else pen?.abandon();
  }
  function onPointerMove(event: PointerEvent) {
    if (!touch.fingers.has(event.pointerId)) return;
    const before = grip(touch.fingers);
    const after = grip(touch.fingers.set(event.pointerId, onScreen(event)));
    if (touch.drawing) pen?.move(camera.at(onScreen(event)));
    else camera.carry(before.middle, after.middle, after.spread / before.spread);
  }
  function onPointerUp(event: PointerEvent) {
    if (!touch.fingers.delete(event.pointerId) || !touch.drawing) return;
    touch.drawing = false;
    if (event.type === "pointerup") pen?.lift();
    else pen?.abandon();
  }
  function onWheel(event: WheelEvent) {
    event.preventDefault();
    // A pinch on a touchpad arrives as a slow wheel with Ctrl held.
    camera.carry(onScreen(event), onScreen(event), Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 400)));
  }
  function onKeyDown(event: KeyboardEvent) {
    const [arrow, factor] = [ARROWS[event.key], ZOOMS[event.key]];
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || (!arrow && factor === undefined)) {
      return;
    }
    event.preventDefault();
    const [across, down] = arrow ?? [0, 0];
    camera.nudge(across * NUDGE, down * NUDGE, factor);
  }

  const style = {
    "--zoom": zoom,
    "--shape": camera.shape.value,
    translate: `${-100 * x / EXTENT}% ${-100 * y / EXTENT}%`,
  };
  return (
    <div
      ref={camera.frame}
      class={pen ? "viewport drawing" : "viewport"}
      role="group"
      aria-label={t("{title}. Arrow keys pan, and plus and minus zoom.", { title })}
      tabIndex={0}
      onPointerCancel={onPointerUp}
      {...{ onPointerDown, onPointerMove, onPointerUp, onWheel, onKeyDown }}
    >
      {address
        ? (
          <div class="canvas" style={style}>
            <img
              src={address}
              alt={title}
              draggable={false}
              onLoad={({ currentTarget: image }) => camera.shape.value = image.naturalWidth / image.naturalHeight}
            />
            {children}
          </div>
        )
        : <p class="empty">{t("Fetching the picture…")}</p>}
      <div class="zooms">
        <button type="button" class="icon" aria-label={t("Zoom in")} onClick={() => camera.nudge(0, 0, ZOOMS["+"])}>
          +
        </button>
        <button type="button" class="icon" aria-label={t("Zoom out")} onClick={() => camera.nudge(0, 0, ZOOMS["-"])}>
          −
        </button>
      </div>
    </div>
  );
}

function grip(fingers: Map<number, Point>): { middle: Point; spread: number } {
  const [first, second = first] = [...fingers.values()] as [Point, Point?];
  const middle: Point = [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2];
  return { middle, spread: Math.hypot(first[0] - second[0], first[1] - second[1]) || 1 };
}
