/** Other phones shrink the window for their keyboard. An iPhone draws it over the page, and pans the top out of sight. */

/** Less than this is a toolbar that comes and goes. */
const SMALLEST_KEYBOARD = 100;

export function makeRoomForKeyboard(): void {
  const root = document.documentElement, visible = visualViewport;
  if (!visible) return;

  function fit(): void {
    if (visible!.scale > 1.01) return; // Somebody is zooming in, and must be left to pan.
    const covered = root.clientHeight - visible!.height, up = covered >= SMALLEST_KEYBOARD;
    root.toggleAttribute("data-keyboard", up);
    root.style.setProperty("--keyboard", `${up ? Math.round(covered) : 0}px`);
    if (up && document.querySelector(".screen")) scrollTo(0, 0);
  }
  visible.addEventListener("resize", fit);
  visible.addEventListener("scroll", fit);
}
