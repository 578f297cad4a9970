/** The module at a glance: its outline, and how far the table has got. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../link/language.ts";
import { send } from "../link/socket.ts";
import { one } from "../link/views.ts";
import type { ModuleCard } from "../protocol.ts";
import { closeDialog, openDialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { book, goTo, reading } from "./book.ts";
import { CardButtons, isPlayed, Tick } from "./Card.tsx";
import { WaysLeft } from "./ClueWays.tsx";
import { UpdateCopies } from "./Copies.tsx";
import { write } from "./ModuleEditor.tsx";

const MOST_WARNINGS = 100;

export function cardsOf(...kinds: ModuleCard["kind"][]): ModuleCard[] {
  return Object.values(book.value?.cards ?? {}).filter((card) => kinds.includes(card.kind));
}

export function Outline() {
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => list.current!.querySelector<HTMLElement>("[aria-current=true]")?.focus(), []);
  const scenes = new Map(cardsOf("scene").map((card) => [card.section, isPlayed(card)]));
  return (
    <nav class="menu module-outline" aria-label={t("Outline")} ref={list}>
      {book.value?.sections.map(({ id, title, depth }) => (
        <button
          type="button"
          key={id}
          class={`depth-${depth}`}
          style={{ paddingLeft: `${0.5 + depth}rem` }}
          aria-current={id === reading.value}
          onClick={() => goTo(id)}
        >
          {title}
          {scenes.has(id) && <span class="label">{scenes.get(id) ? t("Shown ✓") : t("Scene")}</span>}
        </button>
      ))}
    </nav>
  );
}

export function Progress() {
  const events = cardsOf("event"), handouts = cardsOf("clue", "handout");
  const cut = one("module")?.cut ?? [], faults = book.value?.faults ?? [];
  return (
    <div class="stack">
      <section class="stack module-events">
        <h2 class="label">{t("Events")}</h2>
        {events.map((card) => <Tick key={card.id} card={card} />)}
        <small>
          {events.length
            ? t("When all have happened, the table offers to end the story.")
            : t("This module has none. List them under a heading “Events” to tick them off here.")}
        </small>
      </section>
      <Endings />
      <Handouts
        title={t("Still unfound", { context: "clues and handouts" })}
        cards={handouts.filter((card) => !isPlayed(card))}
      />
      <Handouts title={t("Found", { context: "clues and handouts" })} cards={handouts.filter(isPlayed)} />
      {cut.length > 0 && (
        <section>
          <h2 class="label">{t("Played, and no longer in the text")}</h2>
          <ul class="rows">{cut.map((title, place) => <li key={place}>{title}</li>)}</ul>
        </section>
      )}
      {faults.length > 0 && (
        <details class="more menu">
          <summary>{t("Possible slips in the text: {number}", { number: faults.length })}</summary>
          {faults.slice(0, MOST_WARNINGS).map((fault, place) => (
            <button
              type="button"
              key={place}
              onClick={() => write(fault)}
            >
              {fault.message} <small>{t("{file}, line {line}", { file: fault.file, line: fault.line })}</small>
            </button>
          ))}
        </details>
      )}
    </div>
  );
}

/** Choosing this is the Keeper's ruling already, so the table does not ask whether everyone has agreed. */
function end(): void {
  const submit = () => send({ type: "end-story", overrule: true }).then(closeDialog);
  openDialog(
    t("End the story"),
    <Form button={t("End the story")} submit={submit} quick>
      <p class="muted">{t("Players then write epilogues. You can reopen it.")}</p>
    </Form>,
  );
}

function Endings() {
  const endings = cardsOf("ending");
  return (
    <section aria-label={t("Endings")}>
      <h2 class="label">{t("Endings")}</h2>
      <Cards cards={endings} />
      {!one("ending")?.ended && (
        <div class="row">
          <small class="grow">
            {endings.length ? t("Or end it your own way.") : t("None is marked. End it when you like.")}
          </small>
          <button type="button" class="small" onClick={end}>{t("End the story")}</button>
        </div>
      )}
    </section>
  );
}

function Handouts({ title, cards }: { title: string; cards: ModuleCard[] }) {
  if (!cards.length) return null;
  return (
    <section aria-label={title}>
      <h2 class="label">{title}: {cards.length}</h2>
      <Cards cards={cards} />
    </section>
  );
}

function Cards({ cards }: { cards: ModuleCard[] }) {
  return (
    <ul class="rows">
      {cards.map((card) => (
        <li key={card.id}>
          <button
            type="button"
            class="plain grow module-handout"
            onClick={() => goTo(card.section, { card: card.id })}
          >
            {card.title}
          </button>
          <CardButtons card={card} />
          <UpdateCopies card={card} />
          <WaysLeft card={card} />
        </li>
      ))}
    </ul>
  );
}
