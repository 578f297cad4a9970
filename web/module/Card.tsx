/** A card: what the players will get, and the button that gives it. */

import type { ComponentChildren } from "preact";
import { currentGroup } from "../link/groups.ts";
import { t, withCommas } from "../link/language.ts";
import { one } from "../link/views.ts";
import type { Action, Command, ModuleCard, Npc } from "../protocol.ts";
import { ActionButton } from "../ui/Action.tsx";
import { ChosenPlayers } from "../ui/ChosenPlayers.tsx";
import { openDialog } from "../ui/Dialog.tsx";
import { frontTab } from "../ui/slots.ts";
import { attempt } from "../ui/Toast.tsx";
import { book, fetched } from "./book.ts";
import { TheirCopy } from "./Copies.tsx";
import { Spans, wordsFor } from "./Spans.tsx";

const PRIMARY = "small primary"; // plain: classes

const WORDS = {
  "read-aloud": {
    kind: t("Read aloud", { context: "a kind of card" }),
    first: t("Read aloud"),
    again: t("Read again"),
  },
  ending: { kind: t("Ending"), first: t("Read this ending"), again: t("Read again") },
  scene: { kind: t("Scene"), first: t("Show the scene"), again: t("Show again") },
  map: { kind: t("Map"), first: t("Show the map"), again: t("Show again") },
  clue: { kind: t("Clue"), first: t("Give to all"), again: t("Give to all") },
  handout: { kind: t("Handout"), first: t("Give to all"), again: t("Give to all") },
};

/** An ending that is only a heading over the Keeper's prose has nothing to read out. */
function isUnwritten(card: ModuleCard): boolean {
  const silent = (block: ModuleCard["blocks"][number]) =>
    block.type === "figure" || (block.type === "aside" && block.secret) ||
    (block.type === "paragraph" && !wordsFor(block.spans));
  return card.kind === "ending" && (book.value?.cards[card.id] ?? card).blocks.every(silent);
}

export function playing(card: ModuleCard, options: { to?: string[]; prepare?: boolean } = {}): Command {
  return { type: "play-card", card: card.id, revision: fetched, ...options };
}

export function isPlayed(card: ModuleCard): boolean {
  const view = one("module");
  return Boolean(isClueOrHandout(card) ? view?.known_by[card.id] : view?.played.includes(card.id));
}

function isClueOrHandout(card: ModuleCard): boolean {
  return card.kind === "clue" || card.kind === "handout";
}

export function Card({ card, children }: { card: ModuleCard; children: ComponentChildren }) {
  if (card.kind === "event") {
    return (
      <div class="module-event" data-card={card.id}>
        <Tick card={card} />
        {children}
      </div>
    );
  }
  const played = isPlayed(card);
  return (
    <div class={`module-card kind-${card.kind}`} role="group" aria-label={card.title} data-card={card.id}>
      <div class="row">
        <p class="grow">
          <span class="label">{WORDS[card.kind].kind}{played && !isClueOrHandout(card) && " ✓"}</span>
          {card.kind !== "read-aloud" && <b dir="auto">{card.title}</b>} <Spans spans={card.ways} />
        </p>
        <CardButtons card={card} />
      </div>
      <div class="module-card-text">{children}</div>
      {isUnwritten(card) && (
        <small>{t("Nothing is read out. Tell it in your own words, and then end the story.")}</small>
      )}
      <TheirCopy card={card} />
    </div>
  );
}

export function CardButtons({ card }: { card: ModuleCard }) {
  if (card.kind === "event") return null;
  const view = one("module");
  const players = Object.entries(view?.players ?? {});
  const knowers = view?.known_by[card.id];
  const lacking = players.filter(([seat]) => !knowers?.includes(seat));
  if (knowers && !lacking.length) return <small class="known">✓ {t("Everyone has it")}</small>;
  const played = isPlayed(card);
  const play = (label: string, options = {}): Action => ({ label, command: playing(card, options) });
  if (isUnwritten(card)) {
    const untick: Action = { label: t("Not this ending"), command: { type: "untick-card", card: card.id } };
    return (
      <ActionButton
        action={played ? untick : play(t("Choose this ending"))}
        kind={played ? "small" : PRIMARY}
      />
    );
  }
  const choose = () =>
    openDialog(
      isClueOrHandout(card)
        ? t("Give “{title}” to", { context: "above names", title: card.title })
        : t("For chosen players only"),
      <ChosenPlayers having={knowers} giving={(to) => playing(card, { to })} />,
    );
  const toAll = currentGroup() && isClueOrHandout(card)
    ? t("Give to this group")
    : WORDS[card.kind][played ? "again" : "first"];
  async function prepare() {
    if (await attempt(playing(card, { prepare: true }))) frontTab.value = "scene";
  }
  return (
    <>
      {knowers && <small class="known">✓ {withCommas(knowers.map((seat) => view!.players[seat]))}</small>}
      <ActionButton
        action={play(toAll)}
        kind={played ? "small" : PRIMARY}
      />
      {players.length > 1 && (
        <button type="button" class="small" onClick={choose}>
          {isClueOrHandout(card) ? t("Give to…") : t("Only to…")}
        </button>
      )}
      {card.kind === "map" && !played && (
        <button type="button" class="small" onClick={prepare}>{t("Prepare it covered")}</button>
      )}
    </>
  );
}

export function Tick({ card }: { card: ModuleCard }) {
  const done = isPlayed(card);
  function toggle(event: Event) {
    event.preventDefault(); // The box follows the table.
    attempt(done ? { type: "untick-card", card: card.id } : playing(card));
  }
  return (
    <label class="flag">
      <input type="checkbox" checked={done} onClick={toggle} />
      {card.title}
    </label>
  );
}

export function NpcButton({ npc: { id, sheet, known_as } }: { npc: Npc }) {
  const action: Action = {
    label: t("Bring to the table"),
    command: { type: "bring-on", npc: id, copies: 1, shown: true, known_as },
    fields: [
      {
        type: "words",
        name: "known_as",
        label: t("Known as"),
        hint: t("The players get this name, and no other until you reveal it."),
        optional: true,
      },
      { type: "number", name: "copies", label: t("How many"), least: 1, most: 20 },
      { type: "flag", name: "shown", label: t("The players know of them") },
    ],
  };
  return (
    <div class="module-card row" role="group" aria-label={sheet.name}>
      <p class="grow">
        <span class="label">{t("NPC")}</span>
        <b dir="auto">{sheet.name}</b> {known_as && <small>{t("known as “{alias}”", { alias: known_as })}</small>}
      </p>
      <ActionButton action={action} title={sheet.name} kind={PRIMARY} />
    </div>
  );
}
