/** The ways to clues that have not been found, and a warning when none is left. */

import { plural, t } from "../link/language.ts";
import type { ModuleCard, UnfoundClue, WayView } from "../protocol.ts";
import { ActionButton } from "../ui/Action.tsx";
import { attempt } from "../ui/Toast.tsx";
import { book, goTo, sections, unfoundClues } from "./book.ts";
import { CardButtons } from "./Card.tsx";
import "./clue-ways.css";

const QUIET = "small plain"; // plain: classes

export function LostClues() {
  // Where an author has troubled to write several ways, the story is likely to need the clue.
  const lost = unfoundClues().filter(({ warns }) => warns).sort((one, other) => other.ways.length - one.ways.length);
  const cards = lost.flatMap(({ card }) => book.value?.cards[card] ?? []);
  return (
    <div class="lost-clues" role="status">
      {cards.length > 0 && (
        <details>
          <summary>
            <b>{plural("No way is left to {count} clue", "No way is left to {count} clues", cards.length)}</b>{" "}
            {cards.map(({ title }) => title).join(" · ")}
          </summary>
          {cards.map((card) => (
            <section key={card.id} aria-label={card.title}>
              <div class="row">
                <b class="grow" dir="auto">{card.title}</b>
                <CardButtons card={card} />
                <ActionButton
                  action={{ label: t("Let it go"), command: { type: "forgo-clue", card: card.id } }}
                  kind={QUIET}
                />
              </div>
              <Ways clue={lost.find((clue) => clue.card === card.id)!} />
            </section>
          ))}
          <small>
            {t("You can give it outright, at a price in time or trouble, or have it turn up where they are.")}
          </small>
        </details>
      )}
    </div>
  );
}

/** Under an unfound clue, in the list of them. */
export function WaysLeft({ card }: { card: ModuleCard }) {
  const clue = unfoundClues().find((each) => each.card === card.id);
  if (!clue) return null;
  const open = clue.ways.filter(({ state }) => state === "open").length;
  return (
    <details class="ways-left">
      <summary class={open ? "muted" : "refusal"}>
        {plural("{open} of {count} way left", "{open} of {count} ways left", clue.ways.length, { open })}
      </summary>
      <Ways clue={clue} />
    </details>
  );
}

function Ways({ clue }: { clue: UnfoundClue }) {
  return <ul class="clue-ways">{clue.ways.map((way) => <Way key={way.id} way={way} card={clue.card} />)}</ul>;
}

function Way({ way: { id, section, roll, state, ruled, remark }, card }: { way: WayView; card: string }) {
  const open = state === "open";
  const rule = () => attempt({ type: "rule-on-way", way: id, ruling: ruled ? null : open ? "passed-by" : "open" });
  return (
    <li>
      <span class="grow">
        <a href="#" onClick={(event) => (event.preventDefault(), goTo(section, { card }))}>
          {[sections.value.get(section)?.title, roll].filter(Boolean).join(" · ")}
        </a>{" "}
        <small>{remark}</small>
      </span>
      <button type="button" class="small plain" onClick={rule}>
        {ruled ? t("Unmark") : open ? t("Mark passed by") : t("Mark open")}
      </button>
    </li>
  );
}
