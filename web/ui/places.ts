/** Taking the eye to something on the page, such as what a search has found. */

/** For a pane that has yet to be fetched. */
const PATIENCE_MS = 10_000;
/** For what is drawn just after it, and pushes it down. */
const SETTLING_MS = 400;

let giveUp = () => {};

/** Scroll to the element with this `data-place`, as soon as it is in sight, and mark these words in it. */
export function bringIntoView(place: string, words: string[] = []): void {
  giveUp();
  const watcher = new MutationObserver(look), timer = setTimeout(() => watcher.disconnect(), PATIENCE_MS);
  giveUp = () => {
    watcher.disconnect();
    clearTimeout(timer);
  };
  function look() {
    const candidates = [...document.querySelectorAll<HTMLElement>(`[data-place="${CSS.escape(place)}"]`)];
    const element = candidates.find((each) => !each.closest("[inert], [hidden], .peek"));
    if (!element) return;
    giveUp();
    show(element, words);
  }
  watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["inert", "hidden"] });
  requestAnimationFrame(look);
}

function show(element: HTMLElement, words: string[]): void {
  element.closest("details")?.setAttribute("open", "");
  const marked = highlight(element, words)[0]?.startContainer.parentElement;
  (element.offsetHeight > innerHeight / 2 && marked || element).scrollIntoView({ block: "center" });
  document.querySelector("[data-arrived]")?.removeAttribute("data-arrived");
  element.setAttribute("data-arrived", "");
  const box = element.querySelector("textarea");
  if (box) return void setTimeout(() => select(box, words), SETTLING_MS);
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** Words in a box cannot be marked, so they are selected. */
function select(box: HTMLTextAreaElement, [word = ""]: string[]): void {
  const at = word ? box.value.indexOf(word) : -1;
  if (at < 0 || document.activeElement?.matches("input, textarea")) return; // plain: a selector
  box.setSelectionRange(at, at);
  box.focus();
  box.setSelectionRange(at, at + word.length);
}

/** Mark some words in an element, and no others on the page. `fold` loosens the match, and must keep a text's length. */
export function highlight(element: HTMLElement | undefined, words: string[], fold = (text: string) => text): Range[] {
  const ranges: Range[] = [];
  const walker = element && words.length ? document.createTreeWalker(element, NodeFilter.SHOW_TEXT) : undefined;
  for (let node; (node = walker?.nextNode());) {
    for (const word of words) {
      const at = fold(node.textContent!).indexOf(fold(word));
      if (at < 0) continue;
      const range = new Range();
      range.setStart(node, at);
      range.setEnd(node, at + word.length);
      ranges.push(range);
    }
  }
  CSS.highlights?.set("sought", new Highlight(...ranges));
  return ranges;
}
