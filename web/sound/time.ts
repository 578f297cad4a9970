/** The server's clock, by which every page finds the same place in a track. */

import { call } from "../link/socket.ts";
import type { ServerTime } from "../protocol.ts";

const SOUNDINGS = 3;

let ahead = 0;

/** In seconds since 1970. */
export function serverTime(): number {
  return Date.now() / 1000 + ahead;
}

/** Of a few answers, the quickest was the least delayed in one direction. */
export async function setClock(): Promise<void> {
  let quickest = Infinity;
  for (let count = 0; count < SOUNDINGS; count++) {
    const asked = Date.now();
    const { now }: ServerTime = await (await call("time")).json();
    const took = Date.now() - asked;
    if (took < quickest) [quickest, ahead] = [took, now - (asked + took / 2) / 1000];
  }
}
