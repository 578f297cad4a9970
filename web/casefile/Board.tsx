/** The party's board: cards on cork, with threads between them. */

import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../link/language.ts";
import { all, one } from "../link/views.ts";
import type { PinView } from "../protocol.ts";
import { openDialog } from "../ui/Dialog.tsx";
import { CARD, inPixels, PinnedCard, type Point } from "./PinnedCard.tsx";
import { CaseFile } from "./CaseFile.tsx";
import { openQuestion, openThread } from "./forms.tsx";
import { PinDetails } from "./PinDetails.tsx";
import { pins } from "./subjects.ts";
import { type Course, courses } from "./threading.ts";

/** Beyond the farthest card, so that there is always somewhere to move one to. */
const SPARE = 200;
const STACKED = 18;

export function Board() {
  const cards = unstacked(pins());
  const moving = useSignal<Record<string, Point | null>>({});
  const joining = useSignal("");
  const scale = useSignal(1);
  const cork = useRef<HTMLDivElement>(null);
  const from = one("pins", joining.value);
  const spots = new Map(cards.map(({ id, x, y }): [string, Point] => [id, moving.value[id] ?? [x, y]]));
  const threads = courses(all("threads"), spots);
  const reach = (axis: 0 | 1) => Math.max(0, ...[...spots.values()].map((spot) => spot[axis])) + CARD[axis];
  const [width, height] = [reach(0) + SPARE, reach(1) + SPARE];
  useNewestInView(cork, cards);

  function choose(pin: PinView) {
    joining.value = "";
    if (!from) openDialog(pin.text, <PinDetails id={pin.id} join={() => joining.value = pin.id} />);
    else if (from.id !== pin.id) openThread([from.id, pin.id]);
  }
  function zoom() {
    const { clientWidth, clientHeight } = cork.current!;
    const whole = Math.min(clientWidth / (reach(0) + 12), clientHeight / (reach(1) + 12));
    scale.value = scale.value < 1 ? 1 : Math.max(0.15, Math.min(0.75, whole));
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Escape" || !joining.value) return;
    event.preventDefault();
    joining.value = "";
  }
  return (
    <div class="case-board" onKeyDown={onKeyDown}>
      {from ? <Joining joining={joining} /> : (
        <div class="row">
          <button type="button" class="small" onClick={() => openDialog(t("Pin to the board"), <CaseFile />)}>
            {t("Pin something")}
          </button>
          <button type="button" class="small" onClick={() => openQuestion()}>{t("Add a question")}</button>
          <span class="grow" />
          {cards.length > 0 && (
            <button type="button" class="small plain" onClick={zoom}>
              {scale.value < 1 ? t("Zoom in") : t("Zoom out")}
            </button>
          )}
        </div>
      )}
      <div class="cork" ref={cork} role="group" aria-label={t("The party’s board")}>
        {!cards.length && (
          <p class="empty">{t("Pin people, places and clues here, and join them up. The whole party shares it.")}</p>
        )}
        <div class="extent" style={inPixels({ width: width * scale.value, height: height * scale.value })}>
          <div class="surface" style={{ ...inPixels({ width, height }), scale: String(scale.value) }}>
            <svg width={width} height={height} aria-hidden>
              {threads.map(({ thread, path }) => <path key={thread.id} d={path} />)}
            </svg>
            {cards.map((pin) => (
              <PinnedCard
                key={pin.id}
                pin={pin}
                scale={scale.value}
                chosen={pin.id === from?.id}
                choose={() => choose(pin)}
                moved={(spot) => moving.value = { ...moving.peek(), [pin.id]: spot }}
              />
            ))}
            {threads.map((course) => <ThreadLabel key={course.thread.id} course={course} />)}
          </div>
        </div>
      </div>
      <small id="board-hint">
        {t("Drag a card, or use the arrow keys. Tap it, or press Enter, to join it to another.")}
      </small>
    </div>
  );
}

function Joining({ joining }: { joining: Signal<string> }) {
  return (
    <div class="row joining">
      <span class="grow" role="status">{t("Join it to which card?")}</span>
      <button type="button" class="small" onClick={() => joining.value = ""}>{t("Cancel")}</button>
    </div>
  );
}

/** Groups that could not see each other's cards may have put them in one place. */
function unstacked(cards: PinView[]): PinView[] {
  const taken = new Set<string>();
  return cards.map((card) => {
    let { x, y } = card;
    while (taken.has(`${x} ${y}`)) x += STACKED, y += STACKED;
    taken.add(`${x} ${y}`);
    return { ...card, x, y };
  });
}

/** A card that comes while a dialog is open is most likely the reader's own. Any other leaves their view alone. */
function useNewestInView(cork: { current: HTMLElement | null }, cards: PinView[]): void {
  const count = useRef(cards.length);
  useLayoutEffect(() => {
    if (cards.length > count.current && document.querySelector("dialog[open]")) {
      [...cork.current!.querySelectorAll(".pinned")].at(-1)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    count.current = cards.length;
  }, [cards.length]);
}

function ThreadLabel({ course }: { course: Course }) {
  const { label, ends } = course.thread, [left, top] = course.label.centre;
  const [first = "", second = ""] = ends.map((id) => one("pins", id)?.text);
  return (
    <button
      type="button"
      class="thread-label"
      dir="auto"
      style={inPixels({ left, top })}
      aria-label={t("Thread from {first} to {second}: {label}", { first, second, label })}
      onClick={() => openThread(ends)}
    >
      {label || "…"}
    </button>
  );
}
