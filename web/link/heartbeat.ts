/** A stuck link looks open for minutes. So a quiet server is asked for a sign of life, and a silent one is given up. */

const QUIET_MS = 10_000;
export const PATIENCE_MS = 8000;

export class Heartbeat {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private expecting = false;

  constructor(private ask: () => void, private giveUp: () => void) {}

  /** Anything at all has come from the server. */
  heard(): void {
    this.stop();
    this.timer = setTimeout(() => {
      this.ask();
      this.expect();
    }, QUIET_MS);
  }

  /** Something has been sent that the server answers. Sending more does not put off giving up. */
  expect(patience = PATIENCE_MS): void {
    if (this.expecting) return;
    this.stop();
    this.expecting = true;
    this.timer = setTimeout(this.giveUp, patience);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.expecting = false;
  }
}
