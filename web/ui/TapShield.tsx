/**
 * The second tap of a double tap would land on whatever the first put there: the next fighter's button, or a dialog.
 * So for a moment after a tap that acts, the spot under the finger is covered, and a button that was pressed by
 * keyboard takes no second press.
 */

import { signal } from "@preact/signals";
import "./tap-shield.css";

/** The longest double click that systems allow by default. */
const DOUBLE_TAP_MS = 500;

const covered = signal<{ left: string; top: string } | null>(null);
let pressed: EventTarget | null = null;
let click: MouseEvent | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

addEventListener("click", (event) => {
  if (!event.detail && event.target === pressed) {
    event.preventDefault();
    return event.stopPropagation();
  }
  const button = event.target instanceof Element && event.target.closest("button[type=button], dialog button");
  click = button ? event : undefined;
  setTimeout(() => click === event && (click = undefined));
}, { capture: true });

// A key that is held down would press a button many times a second.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement) event.preventDefault();
}, { capture: true });

/** Cover the button that is being pressed. Tells whether one is. */
export function shieldTap(): boolean {
  if (!click) return false;
  uncover();
  if (click.detail) covered.value = { left: `${click.clientX}px`, top: `${click.clientY}px` };
  else pressed = click.target; // A press by keyboard has no place on the screen.
  timer = setTimeout(uncover, DOUBLE_TAP_MS);
  return true;
}

function uncover(): void {
  clearTimeout(timer);
  covered.value = pressed = null;
}

export function TapShield() {
  return covered.value && (
    <div
      class="tap-shield"
      style={covered.value}
      onMouseDown={(down) => down.preventDefault()}
    />
  );
}
