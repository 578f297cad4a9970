import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../link/language.ts";
import { appendLog, log, prependLog, trimLog } from "../link/log.ts";
import { ask, call } from "../link/socket.ts";
import { bounded } from "../ui/Boundary.tsx";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { Entry } from "./Entry.tsx";
import { following } from "./following.ts";
import "./story.css";

const BoundedEntry = bounded(Entry);

/** The log. It follows the story unless its reader has scrolled back, and then it never moves under them. */
export function Story() {
  const scroller = useRef<HTMLDivElement>(null);
  /** A line that must stay where it is while earlier ones are put above it. */
  const anchor = useRef<{ line: Element; top: number } | null>(null);
  const placed = useRef({ top: 0, height: 0 });
  const { past } = log.value;
  const { items, before } = past ?? log.value;

  /** A line that is taller than the pane, such as a long letter, is shown from its beginning. */
  function follow() {
    const pane = scroller.current;
    if (!pane || !following.peek()) return;
    const newest = pane.firstElementChild!.lastElementChild as HTMLElement;
    pane.scrollTop = Math.max(pane.scrollTop, newest.offsetTop);
    placed.current = { top: pane.scrollTop, height: pane.clientHeight };
  }
  useLayoutEffect(() => {
    following.value = true;
    const observer = new ResizeObserver(follow);
    for (const element of [scroller.current!, scroller.current!.firstElementChild!]) observer.observe(element);
    // One prompt can go and the next come within a frame. That scrolls the pane, and must not pass for the reader's doing.
    const changes = new MutationObserver(follow);
    changes.observe(document.body, { childList: true, subtree: true });
    return () => [observer, changes].forEach((each) => each.disconnect());
  }, []);
  useLayoutEffect(() => {
    const { line, top = 0 } = anchor.current ?? {};
    if (line) scroller.current!.scrollTop += line.getBoundingClientRect().top - top;
    else if (following.peek()) trimLog();
    anchor.current = null;
    follow();
  }, [items]);

  function onScroll() {
    const { scrollHeight, scrollTop, clientHeight } = scroller.current!;
    // A pane that has changed size was scrolled by the browser, and is about to be placed again.
    const byReader = clientHeight === placed.current.height && Math.abs(scrollTop - placed.current.top) > 1;
    if (scrollHeight - scrollTop - clientHeight < 40 && !log.peek().past) following.value = true;
    else if (byReader) following.value = false;
  }
  async function readEarlier() {
    const page = await (await call(`log?before=${before}`)).json();
    if ((log.peek().past ?? log.peek()).before !== before) return;
    following.value = false;
    const line = scroller.current!.querySelector(".entry");
    anchor.current = line && { line, top: line.getBoundingClientRect().top };
    prependLog(page);
  }
  async function readOn() {
    const around = await ask({ type: "read-around", entry: items.at(-1)!.id });
    const line = [...scroller.current!.querySelectorAll(".entry")].at(-1)!;
    anchor.current = { line, top: line.getBoundingClientRect().top };
    appendLog(around);
  }
  function toTheLatest() {
    following.value = true;
    trimLog();
    scroller.current!.scrollTo(0, scroller.current!.scrollHeight);
  }

  return (
    <div class="story">
      <div
        class="scroller"
        ref={scroller}
        onScroll={onScroll}
        onFocusIn={onScroll}
        tabIndex={0}
        role="log"
        aria-label={t("The story so far")}
      >
        <div>
          {before && (
            <button
              type="button"
              class="plain earlier"
              onClick={() => readEarlier().catch((error) => toast(wordsOf(error)))}
            >
              {t("Read earlier")}
            </button>
          )}
          {!items.length && <p class="empty">{t("The page is blank. Whatever is said or rolled appears here.")}</p>}
          {items.map((item) => <BoundedEntry key={item.id} item={item} />)}
          {past && (
            <button
              type="button"
              class="plain later"
              onClick={() => readOn().catch((error) => toast(wordsOf(error)))}
            >
              {t("Read on")}
            </button>
          )}
        </div>
      </div>
      {!following.value && (
        <button
          type="button"
          class="small latest"
          onClick={toTheLatest}
        >
          {t("To the latest ↓")}
        </button>
      )}
    </div>
  );
}
