/** The text, a page at a time. A short module is a single page. */

import { h } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Section } from "../protocol.ts";
import { Blocks } from "./Blocks.tsx";
import { destination, goTo, pages, reading } from "./book.ts";
import { NpcButton } from "./Card.tsx";
import { Mending } from "./Mending.tsx";
import { OriginalButton } from "./Original.tsx";
import { restore, viewOf } from "./scrollAnchor.ts";
import { revealWords } from "./Search.tsx";
import { WorkButton } from "./Work.tsx";

export function Reader({ covered }: { covered: boolean }) {
  const scroller = useRef<HTMLDivElement>(null);
  const place = destination.value;
  const number = Math.max(0, pages.value.findIndex((page) => page.some((section) => section.id === place.section)));
  const page = pages.value[number] ?? [];
  const drawn = () => [...scroller.current!.querySelectorAll<HTMLElement>("[data-section]")];

  // Taken while the old text is still on the screen.
  const view = useMemo(() => place.stay && scroller.current ? viewOf(scroller.current) : [], [place]);

  useLayoutEffect(() => {
    if (restore(scroller.current!, view)) return follow();
    const section = drawn().find((each) => each.dataset.section === place.section);
    reading.value = section ? place.section : page[0]?.id ?? "";
    const card = place.card && section?.querySelector<HTMLElement>(`[data-card="${CSS.escape(place.card)}"]`);
    const picture = place.picture && section?.querySelector(`[data-picture="${CSS.escape(place.picture)}"]`);
    const found = revealWords(section, place.words ?? []);
    const target = card || picture || found || section;
    const offset = (target?.getBoundingClientRect().top ?? -Infinity) - scroller.current!.getBoundingClientRect().top;
    scroller.current!.scrollTop = Math.max(0, scroller.current!.scrollTop + offset - (target === section ? 0 : 48));
    // The control that led here has gone or is far away, so the keyboard goes on from the heading.
    if (document.activeElement?.closest(".module") || document.activeElement === document.body) {
      focusHeading(section);
    }
  }, [place, page]);

  function follow() {
    const top = scroller.current!.getBoundingClientRect().top + 60;
    reading.value = drawn().find((each) => each.getBoundingClientRect().bottom > top)?.dataset.section ?? "";
  }
  /** Tab goes on from the section being read, and not from the top of the page. */
  function resume({ relatedTarget: from }: FocusEvent) {
    if (!(from instanceof Element && from.closest(".module-tools") && scroller.current!.matches(":focus-visible"))) {
      return;
    }
    focusHeading(drawn().find((each) => each.dataset.section === reading.value));
  }
  const text = useMemo(() => page.map((section) => <Part key={section.id} section={section} top={page[0]!} />), [page]);
  const [before, after] = [pages.value[number - 1]?.[0], pages.value[number + 1]?.[0]];
  return (
    <>
      <div class="module-text" ref={scroller} tabIndex={0} inert={covered} onScroll={follow} onFocus={resume}>
        {text}
        <div class="row module-turn">
          {before && <button type="button" onClick={() => goTo(before.id)}>← {before.title}</button>}
          {after && <button type="button" onClick={() => goTo(after.id)}>{after.title} →</button>}
        </div>
      </div>
      {!covered && <Mending text={scroller} />}
    </>
  );
}

function focusHeading(section: HTMLElement | undefined): void {
  section?.querySelector<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
}

function Part({ section, top }: { section: Section; top: Section }) {
  return (
    <div data-section={section.id} class={section.secret ? "module-section keepers" : "module-section"}>
      <div class="module-heading">
        {h(`h${Math.min(6, 2 + section.depth - top.depth)}`, { tabIndex: -1 }, section.title)}
        <OriginalButton section={section} />
      </div>
      <Blocks blocks={section.blocks} loose={!section.secret} />
      {section.npcs.map((npc) => (
        <div key={npc.id} data-card={`npc/${npc.id}`}>
          <NpcButton npc={npc} />
        </div>
      ))}
      {section.works.map((work) => <WorkButton key={work.id} work={work} />)}
    </div>
  );
}
