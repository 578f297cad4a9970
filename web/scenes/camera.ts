/** Which part of a picture is in view. */

import { signal } from "@preact/signals";

/** A picture is this many steps wide and this many high, as the server counts. */
export const EXTENT = 10_000;
const CLOSEST = 10;

export type Point = [x: number, y: number];

export function clamp(value: number, least = 0, most = EXTENT): number {
  return Math.min(Math.max(value, least), most);
}

export class Camera {
  /** At a zoom of 1 the whole picture just fits. `x` and `y` are the steps in the middle of the frame. */
  readonly view = signal({ zoom: 1, x: EXTENT / 2, y: EXTENT / 2 });
  /** The picture's width over its height. */
  readonly shape = signal(1.5);
  readonly frame: { current: HTMLDivElement | null } = { current: null };

  /** The steps under a point of the screen, kept within the picture. */
  at(screen: Point): Point {
    const [x, y] = this.unbounded(screen);
    return [Math.round(clamp(x)), Math.round(clamp(y))];
  }

  centred(): Point {
    return this.at(this.middle());
  }

  /** The two far corners of what is in view. */
  corners(): [Point, Point] {
    const { left, top, right, bottom } = this.box();
    return [this.at([left, top]), this.at([right, bottom])];
  }

  /** Carry what is under one point of the screen to another, as fingers do, and magnify it. */
  carry(from: Point, to: Point, factor = 1): void {
    const zoom = clamp(this.view.peek().zoom * factor, 1, CLOSEST);
    const [[x, y], [across, down], [left, top]] = [this.unbounded(from), this.stepsPerPixel(zoom), this.middle()];
    this.centre([x - (to[0] - left) * across, y - (to[1] - top) * down], zoom);
  }

  nudge(across: number, down: number, factor = 1): void {
    const [x, y] = this.middle();
    this.carry([x + across, y + down], [x, y], factor);
  }

  /** As near to a point as the picture's edges allow. */
  centre([x, y]: Point, zoom = this.view.peek().zoom): void {
    const [{ width, height }, [across, down]] = [this.box(), this.stepsPerPixel(zoom)];
    const within = (value: number, span: number) =>
      span >= EXTENT ? EXTENT / 2 : clamp(value, span / 2, EXTENT - span / 2);
    this.view.value = { zoom, x: within(x, width * across), y: within(y, height * down) };
  }

  /** Move only if a point is out of view. */
  bringIntoView([x, y]: Point): void {
    const [[left, top], [right, bottom]] = this.corners();
    if (x < left || x > right || y < top || y > bottom) this.centre([x, y]);
  }

  private box(): DOMRect {
    return this.frame.current!.getBoundingClientRect();
  }

  private middle(): Point {
    const { x, y, width, height } = this.box();
    return [x + width / 2, y + height / 2];
  }

  private stepsPerPixel(zoom: number): Point {
    const [{ width, height }, shape] = [this.box(), this.shape.peek()];
    const across = EXTENT / (Math.min(width, height * shape) * zoom);
    return [across, across * shape];
  }

  private unbounded(screen: Point): Point {
    const { zoom, x, y } = this.view.peek();
    const [[across, down], [left, top]] = [this.stepsPerPixel(zoom), this.middle()];
    return [x + (screen[0] - left) * across, y + (screen[1] - top) * down];
  }
}

export const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function onScreen(event: MouseEvent): Point {
  return [event.clientX, event.clientY];
}

/** The style that sets something at a point of the picture. */
export function placed([x, y]: Point) {
  return { left: `${100 * x / EXTENT}%`, top: `${100 * y / EXTENT}%` };
}
