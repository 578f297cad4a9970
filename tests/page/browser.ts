/** As much of a browser as the page's logic touches, with a clock that the tests move. Import it first. */

import { afterEach, beforeEach, mock } from "node:test";

export class StandInSocket {
  static readonly OPEN = 1;
  static made: StandInSocket[] = [];
  readyState = 0;
  sent: string[] = [];
  onopen?: () => void;
  onmessage?: (event: { data: string | ArrayBuffer }) => void;
  onclose?: (event: { code: number; reason: string }) => void;

  constructor(readonly address: string) {
    StandInSocket.made.push(this);
  }

  send(message: string): void {
    this.sent.push(message);
  }

  close(): void {
    this.readyState = 3;
  }
}

export const reload = mock.fn();
sessionStorage.clear();
const standIns = {
  location: { origin: "http://table.test", pathname: "/t/one", hash: "", reload },
  document: Object.assign(new EventTarget(), { documentElement: {}, hidden: false, querySelector: () => null }),
  navigator: { languages: ["en"] },
  localStorage: sessionStorage,
  WebSocket: StandInSocket,
};
for (const [name, value] of Object.entries(standIns)) Object.defineProperty(globalThis, name, { value });

beforeEach(() => mock.timers.enable({ apis: ["setTimeout", "Date"], now: Date.now() }));
afterEach(() => mock.timers.reset());

/** In steps, so that a timer which another has set falls due too. */
export function pass(milliseconds: number): void {
  for (let left = milliseconds; left > 0; left -= 100) mock.timers.tick(Math.min(100, left));
}

let loads = 0;

/** A module of the page as it is after a reload: it has forgotten all but what it stored. */
export function afterReload(path: string) {
  return import(`../../web/${path}?load=${++loads}`);
}
