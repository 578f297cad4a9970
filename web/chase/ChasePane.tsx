/** A chase: the track, what can be done on this turn, and everybody who is in it. */

import { FightFrame, MenuButton, small, Turn } from "../fight/FightPane.tsx";
import { isMyTurn, nameOf, turnInWords, whoseTurn } from "../fight/turn.ts";
import { plural, t } from "../link/language.ts";
import { here, one } from "../link/views.ts";
import { CommandOdds } from "../odds/index.tsx";
import type { Action, ChaseOffer, ChaseView, RunnerView } from "../protocol.ts";
import { Conditions } from "../sheet/Conditions.tsx";
import { ActionButton } from "../ui/Action.tsx";
import { CharacterMenu } from "../ui/CharacterMenu.tsx";
import { openDialog } from "../ui/Dialog.tsx";
import { Menu, toolFor } from "../ui/Menu.tsx";
import type { Tool } from "../ui/slots.ts";
import { characterTools } from "../ui/tools.ts";
import { SIDES, Track } from "./Track.tsx";

const actionsInWords = (actions: number) => plural("{count} action left", "{count} actions left", actions);

export function ChasePane() {
  const [chase, fight] = [one("chase"), one("fight")];
  if (!chase || !fight) return null;
  const { keeper } = here();
  const acting = chase.runners.filter(({ id, location }) =>
    location !== null && one("fighters", id)?.moves?.length && one("fighters", id)?.turns &&
    (id === fight.now || (one("fighters", id)?.delayed && !keeper))
  );
  const leftBehind = chase.under_way && fight.now && !chase.runners.some(({ id }) => id === fight.now);
  const plain = chase.controls.slice(0, keeper ? (chase.halted ? 2 : 1) : 0);
  const more = [...chase.controls, ...chase.obstacle_form ? [chase.obstacle_form] : [], ...fight.controls.slice(0, 1)];
  return (
    <FightFrame>
      <header class="row">
        <h2>{t("Round {round}", { round: fight.round })}</h2>
        <span class={isMyTurn() ? "grow mine" : "grow muted"} role="status">
          {stateInWords(chase)}
        </span>
        {plain.map((action) => <ActionButton key={action.label} action={action} kind={small(chase.halted)} />)}
        {more.length > 0 && (
          <MenuButton
            label={t("More for the chase")}
            title={t("Chase")}
            menu={<Menu tools={more.map((each) => toolFor(each))} />}
          />
        )}
      </header>
      {leftBehind && (keeper || isMyTurn()) && <Turn key={fight.now} fight={fight} actor={fight.now!} />}
      {chase.under_way && <Track chase={chase} />}
      {acting.map((runner) => <RunnersTurn key={runner.id} chase={chase} runner={runner} />)}
      <Runners chase={chase} />
    </FightFrame>
  );
}

export function ChaseStage() {
  const [chase, fight] = [one("chase"), one("fight")];
  if (!chase || !fight) return null;
  return (
    <section class="chase-stage" aria-label={t("Chase")}>
      <h2>
        {t("Round {round}", { round: fight.round })} <span class="muted">{stateInWords(chase)}</span>
      </h2>
      {chase.under_way && <Track chase={chase} />}
    </section>
  );
}

function stateInWords(chase: ChaseView): string {
  return chase.halted ? t("One side can run no further") : turnInWords();
}

function RunnersTurn({ chase, runner }: { chase: ChaseView; runner: RunnerView }) {
  const { id, actions, offers = [] } = runner;
  const targets = chase.runners.filter((foe) => offers.some((offer) => offer.target === foe.id))
    .toSorted((one, other) =>
      Math.abs(one.location! - runner.location!) - Math.abs(other.location! - runner.location!)
    );
  const pass = one("fighters", id)?.moves?.find((move) => actOf(move) === "pass");
  return (
    <section class="turn" aria-label={t("{name}’s turn", { name: nameOf(id) })}>
      <div class="row">
        <span class="grow">
          <strong>{nameOf(id)}</strong>
          {typeof actions === "number" && <div class="mine">{actionsInWords(actions)}</div>}
        </span>
        {pass && <ActionButton action={pass} kind={small(!offers.length)} />}
        <button
          type="button"
          class="small"
          onClick={() => openDialog(nameOf(id), <CharacterMenu id={id} tools={toolsOf} />)}
        >
          {t("Something else…")}
        </button>
      </div>
      <Offers offers={offers.filter((offer) => !offer.target)} leading />
      {targets.map((foe, place) => (
        <details key={foe.id} open={place === 0}>
          <summary>{t("Against {name}", { name: nameOf(foe.id) })}</summary>
          <Offers offers={offers.filter((offer) => offer.target === foe.id)} />
        </details>
      ))}
    </section>
  );
}

function Offers({ offers, leading = false }: { offers: ChaseOffer[]; leading?: boolean }) {
  if (!offers.length) return null;
  return (
    <ul class="chase-offers">
      {offers.map(({ action, terms, target }, place) => (
        <li key={action.label}>
          <ActionButton
            action={action}
            title={target ? t("{action}: {name}", { action: action.label, name: nameOf(target) }) : undefined}
            kind={leading && place === 0 && action.command.type !== "change-seat" ? "primary" : ""}
          />
          <small>{terms}</small>
          <CommandOdds command={action.command} />
        </li>
      ))}
    </ul>
  );
}

function Runners({ chase }: { chase: ChaseView }) {
  const order = one("fight")?.order ?? [];
  const inOrder = chase.runners.toSorted((one, other) => order.indexOf(one.id) - order.indexOf(other.id));
  return (
    <>
      {(["quarry", "pursuer"] as const).map((side) => (
        <section key={side} aria-label={SIDES[side]}>
          <h3 class="label">{SIDES[side]}</h3>
          <ol class="chase-runners">
            {inOrder.filter((each) => each.side === side).map((each) => <RunnerRow key={each.id} runner={each} />)}
          </ol>
        </section>
      ))}
    </>
  );
}

function RunnerRow({ runner: { id, details, actions } }: { runner: RunnerView }) {
  const [card, overview] = [one("characters", id), one("overviews", id)];
  if (!card) return null;
  const words = [actions ? actionsInWords(actions) : "", ...details, ...one("fighters", id)?.tags ?? []];
  return (
    <li class={card.hidden ? "secret" : ""} aria-label={card.name} aria-current={whoseTurn() === id}>
      <div class="grow">
        <strong>{card.name}</strong> <small>{words.filter(Boolean).join(" · ")}</small> <Conditions card={card} />
      </div>
      {overview && (
        <MenuButton
          label={t("More for {name}", { name: card.name })}
          title={card.name}
          menu={<CharacterMenu id={id} tools={toolsOf} />}
        />
      )}
    </li>
  );
}

function actOf({ command }: Action): string | undefined {
  return command.type === "take-turn" ? command.act : undefined;
}

function togglesRunning({ command }: Action): boolean {
  return command.type === "set-footing" && typeof command.running === "boolean";
}

/** With every weapon, and those of a fighter's moves that mean something on the run. */
function toolsOf(id: string): Tool[] {
  const listed = (actions: Action[], group: string) => actions.map((each) => ({ ...toolFor(each, nameOf(id)), group }));
  const rulings = one("chase")?.runners.find((each) => each.id === id)?.rulings ?? [];
  const moves = (one("fighters", id)?.moves ?? []).filter((move) =>
    actOf(move) !== "flee" && move.command.type !== "leave-fight" && !togglesRunning(move)
  );
  const weapons = (one("arms", id)?.arms ?? []).flatMap(({ name, attack, upkeep }) =>
    [attack, ...upkeep ? [upkeep] : []].map((each) => ({
      ...each,
      label: each.label === name ? name : t("{action}: {name}", { action: each.label, name }),
    }))
  );
  const harm = characterTools(id).filter((tool) => tool.group === "Body");
  return [
    ...listed(rulings, t("Chase")),
    ...listed(moves, t("Fight")),
    ...listed(weapons, t("Harm and weapons")),
    ...harm.map((tool) => ({ ...tool, group: t("Harm and weapons") })),
  ];
}
