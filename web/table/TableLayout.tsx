/** The table, laid out: columns on a laptop, tabs on a phone. */

import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../link/language.ts";
import { log } from "../link/log.ts";
import { archived, here, mine } from "../link/views.ts";
import { Composer } from "../story/Composer.tsx";
import { LatestLine } from "../story/LatestLine.tsx";
import { Prompts } from "../story/Prompts.tsx";
import { Story } from "../story/Story.tsx";
import { Boundary } from "../ui/Boundary.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Outbox } from "../ui/Outbox.tsx";
import { wide } from "../ui/preferences.ts";
import { reopenForm } from "../ui/reopening.ts";
import { frontTab, labelOf, offered, slot, type Tab, tabEntries } from "../ui/slots.ts";
import { Bar } from "./Bar.tsx";
import { Notices } from "./Notices.tsx";
import "./table.css";

const Party = lazy(async () => (await import("./Party.tsx")).Party);

/** The newest line that was in sight when the story was last in front. */
const lastRead = signal<string | undefined>(undefined);
const newest = () => log.value.items.at(-1)?.id;

const STORY: Tab = { id: "story", label: t("Story"), View: StoryPane, news: () => newest() !== lastRead.value };
const PARTY: Tab = { id: "party", label: t("Party"), View: Party };

export function TableLayout() {
  const { keeper } = here();
  const own = offered(slot("tabs"));
  const tabs = wide.value ? own : [STORY, ...keeper ? [PARTY] : [], ...own];
  const front = tabs.find((tab) => tab.id === frontTab.value) ?? tabs[0];
  useEffect(() => {
    if (!keeper && !mine.value) frontTab.value = "sheet";
    reopenForm();
  }, []);
  useEffect(() => {
    if (front === STORY) lastRead.value = newest();
  }, [front, newest()]);
  const panes = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (tabEntries.value) {
      panes.current!.querySelector<HTMLElement>(".pane:not([inert])")?.focus({ preventScroll: true });
    }
  }, [tabEntries.value]);
  return (
    <div class={`screen ${keeper ? "keeper" : "player"}`}>
      <Boundary>
        <Bar />
      </Boundary>
      <Boundary>
        <Notices />
      </Boundary>
      <Outbox />
      <main>
        <div class="desk">
          {wide.value && <Tabs tabs={tabs} front={front} />}
          <div class="panes" ref={panes}>
            {/* Every pane stays drawn, so that none loses its place or what was half typed in it. */}
            {tabs.map((tab) => (
              <section
                key={tab.id}
                class={`pane pane-${tab.id}`}
                aria-label={labelOf(tab)}
                inert={tab !== front}
                tabIndex={-1}
              >
                <Boundary>
                  <tab.View />
                </Boundary>
              </section>
            ))}
          </div>
          {!wide.value && front !== STORY && (
            <div class="dock">
              <Boundary>
                <LatestLine />
              </Boundary>
              <Boundary>
                {!archived.value && <Prompts />}
              </Boundary>
            </div>
          )}
          {!wide.value && <Tabs tabs={tabs} front={front} />}
        </div>
        {wide.value && (
          <section class="pane pane-story" aria-label={labelOf(STORY)}>
            <StoryPane />
          </section>
        )}
        {wide.value && keeper && (
          <section class="pane pane-party" aria-label={labelOf(PARTY)}>
            <Boundary>
              <Party />
            </Boundary>
          </section>
        )}
      </main>
    </div>
  );
}

function Tabs({ tabs, front }: { tabs: Tab[]; front?: Tab }) {
  return (
    <nav class="tabs" aria-label={t("Sections")}>
      {tabs.map((tab) => (
        <button
          type="button"
          key={tab.id}
          aria-current={tab === front}
          onClick={() => frontTab.value = tab.id}
        >
          {labelOf(tab)}
          {tab !== front && tab.news?.() && (
            <span class="news" role="img" aria-label={t("new", { context: "a tab has news" })} />
          )}
        </button>
      ))}
    </nav>
  );
}

function StoryPane() {
  const inFront = wide.value || !offered([PARTY, ...slot("tabs")]).some((tab) => tab.id === frontTab.value);
  return (
    <>
      {slot("scenery").map((Part, place) => <Part key={place} />)}
      {slot("banners").map((Banner, place) => <Banner key={place} />)}
      <Boundary>
        <Story />
      </Boundary>
      {inFront && (
        <Boundary>
          {!archived.value && <Prompts />}
        </Boundary>
      )}
      <Boundary>
        {!archived.value && <Composer />}
      </Boundary>
    </>
  );
}
