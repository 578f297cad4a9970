/** Drags and pings: seen for a moment, and never stored. */

import { signal } from "@preact/signals";
import { gesture, gestured } from "../link/socket.ts";
import { one } from "../link/views.ts";
import type { Ping } from "../protocol.ts";
import type { Point } from "./camera.ts";

const PING_MS = 5000;

export const pings = signal<{ key: number; scene: string; at: Point; name: string }[]>([]);
let count = 0;

function flash({ scene, x, y }: Ping, seat: string): void {
  const key = count++;
  pings.value = [...pings.peek().slice(-9), { key, scene, at: [x, y], name: one("seats", seat)?.name ?? "" }];
  setTimeout(() => pings.value = pings.peek().filter((each) => each.key !== key), PING_MS);
}

export function ping(scene: string, [x, y]: Point): void {
  const made: Ping = { type: "ping", scene, x, y };
  gesture(made);
  flash(made, one("table")!.seat);
}

gestured.subscribe((frame) => frame?.gesture.type === "ping" && flash(frame.gesture, frame.seat));
