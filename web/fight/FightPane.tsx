/** The fight: whose turn it is, what they hold, and a button on everyone whom they could attack. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../link/language.ts";
import { log } from "../link/log.ts";
import { ask } from "../link/socket.ts";
import { all, here, mine, one } from "../link/views.ts";
import { CommandOdds } from "../odds/index.tsx";
import type { Action, Attack, FightView, WeaponView } from "../protocol.ts";
import { Entry } from "../story/Entry.tsx";
import { ActionButton } from "../ui/Action.tsx";
import { CharacterMenu } from "../ui/CharacterMenu.tsx";
import { openDialog } from "../ui/Dialog.tsx";
import { Fields, type Values } from "../ui/Fields.tsx";
import { Menu, toolFor } from "../ui/Menu.tsx";
import { wide } from "../ui/preferences.ts";
import type { Tool } from "../ui/slots.ts";
import { characterTools } from "../ui/tools.ts";
import { useLoaded } from "../ui/useLoaded.ts";
import { Fighter } from "./Fighter.tsx";
import { isMyTurn, nameOf, turnInWords } from "./turn.ts";
import { weaponInWords } from "./Weapons.tsx";

const LATEST_LINES = 12;
const DOWN = ["unconscious", "dying", "dead", "gone"];

export const small = (primary: boolean) => primary ? "small primary" : "small"; // plain: classes

export function FightPane() {
  const fight = one("fight");
  if (!fight) return null;
  const [next, ...controls] = fight.controls;
  const end = controls.pop();
  const actor = (here().keeper || isMyTurn() ? fight.now : mine.value?.id) ?? "";
  const over = ["investigator", "npc"].some((role) =>
    fight.order.every((id) => one("characters", id)?.role !== role || isDown(id))
  );
  return (
    <FightFrame>
      <header class="row">
        <h2>{t("Round {round}", { round: fight.round })}</h2>
        <span class={isMyTurn() ? "grow mine" : "grow muted"} role="status">{turnInWords()}</span>
        {next && <ActionButton action={next} kind={small(!fight.now && !fight.unanswered && !over)} />}
        {end && <ActionButton action={end} kind={small(over)} />}
        {end && (
          <MenuButton
            label={t("More for the fight")}
            title={t("The fight")}
            menu={<Menu tools={controls.map((each) => toolFor(each))} />}
          />
        )}
      </header>
      <Turn key={actor} fight={fight} actor={actor} />
    </FightFrame>
  );
}

export function FightFrame({ children }: { children: ComponentChildren }) {
  return (
    <div class="fight">
      {children}
      {!wide.value && <Latest />}
    </div>
  );
}

export function Turn({ fight, actor }: { fight: FightView; actor: string }) {
  const held = useSignal<string | null>(null);
  const options = useSignal<Values>({});
  const fighter = one("fighters", actor);
  const acts = Boolean(fighter?.turns) && (fight.now === actor || fighter!.delayed);
  const weapons = acts ? one("arms", actor)?.arms ?? [] : [];
  const weapon = weapons.find((each) => each.name === held.value) ?? weapons.find((each) => each.best);
  const attack = weapon && { ...weapon.attack.command, ...options.value } as Attack;
  const preview = useAttackPreview(attack);
  useEffect(() => {
    options.value = {};
  }, [weapon?.name, fight.round]);

  const fields = weapon?.attack.fields?.filter((field) => field.name !== "target") ?? [];
  const moves = [...weapon?.upkeep ? [weapon.upkeep] : [], ...fighter?.moves?.filter((each) => each.often) ?? []];
  const together = fight.together.map((action) => ({ ...action, command: { ...action.command, like: attack } }));
  const isFoe = (id: string) => one("characters", id)?.role !== one("characters", actor)?.role && !isDown(id);
  // A phone shows only the first few, and those must not be the friends of whoever is choosing a target.
  const listed = weapon && !wide.value
    ? fight.order.toSorted((one, other) => +isFoe(other) - +isFoe(one))
    : fight.order;
  const strike = (target: string): Action => ({ ...weapon!.attack, fields: [], command: { ...attack!, target } });
  return (
    <>
      {weapon && (
        <section class="turn" aria-label={t("{name}’s turn", { name: nameOf(actor) })}>
          <WeaponChoice weapons={weapons} held={weapon} hold={(name) => held.value = name} />
          {weapon.attack.hint && <small>{weapon.attack.hint}</small>}
          <div class="options">
            <Fields fields={fields} values={{ ...attack }} onChange={(changed) => options.value = changed} />
          </div>
          <div class="row">
            {together.map((action, place) => <ActionButton key={place} action={action} kind={small(place === 0)} />)}
            {moves.map((action) => <ActionButton key={action.label} action={action} kind="small" />)}
            <button
              type="button"
              class="small"
              onClick={() => openDialog(nameOf(actor), <CharacterMenu id={actor} tools={toolsOf} />)}
            >
              {t("Something else…")}
            </button>
          </div>
        </section>
      )}
      <ol class="fighters">
        {listed.map((id) => {
          const open = weapon && id !== actor && !one("characters", id)?.conditions.includes("dead");
          const foe = isFoe(id);
          return (
            <Fighter
              key={id}
              id={id}
              note={open && foe ? preview?.[id] : undefined}
              odds={open && foe && <CommandOdds command={strike(id).command} />}
            >
              {open && (
                <ActionButton
                  action={strike(id)}
                  title={`${weapon.name}: ${nameOf(id)}`}
                  kind={foe ? "primary" : "plain"}
                />
              )}
              {one("overviews", id) && (
                <MenuButton
                  label={t("More for {name}", { name: nameOf(id) })}
                  title={nameOf(id)}
                  menu={<CharacterMenu id={id} tools={toolsOf} />}
                />
              )}
            </Fighter>
          );
        })}
      </ol>
    </>
  );
}

/** On a phone the story is on another tab, and one attack takes several of its lines. */
function Latest() {
  const { items } = log.value;
  return (
    <div
      class="blow-by-blow"
      role="group"
      aria-label={t("The latest of the story")}
      tabIndex={0}
      key={items.at(-1)?.id}
    >
      <div>{items.slice(-LATEST_LINES).map((item) => <Entry key={item.id} item={item} />)}</div>
    </div>
  );
}

function WeaponChoice(
  { weapons, held, hold }: { weapons: WeaponView[]; held: WeaponView; hold: (name: string) => void },
) {
  return (
    <div class="choices arms" role="radiogroup" aria-label={t("Weapon")}>
      {weapons.map((weapon) => (
        <label class="choice" key={weapon.name}>
          <input type="radio" name="arm" checked={weapon === held} onChange={() => hold(weapon.name)} />
          <span>
            {weapon.name} <b>{weapon.value}</b> <small>{weaponInWords(weapon)}</small>
          </span>
        </label>
      ))}
    </div>
  );
}

export function MenuButton({ label, title, menu }: { label: string; title: string; menu: ComponentChildren }) {
  return (
    <button
      type="button"
      class="plain icon"
      aria-label={label}
      onClick={() => openDialog(title, menu)}
    >
      ⋯
    </button>
  );
}

function toolsOf(id: string): Tool[] {
  const moves = (one("fighters", id)?.moves ?? []).map((move) => ({ ...toolFor(move, nameOf(id)), group: "Fight" }));
  const others = characterTools(id).filter((tool) => tool.group === "Body" || tool.group === "Fight");
  return [...moves, ...others.map((tool) => ({ ...tool, group: t("Harm and weapons") }))];
}

function isDown(id: string): boolean {
  return one("characters", id)?.conditions.some((each) => DOWN.includes(each)) ?? true;
}

/** The dice that this attack would have against each fighter, asked for again whenever anything in the fight moves. */
function useAttackPreview(attack: Attack | undefined): Record<string, string> | undefined {
  const state = JSON.stringify([attack, one("fight"), all("fighters"), all("characters")]);
  // A half-typed option is refused, and that is said when the attack is made.
  return useLoaded(async () => attack && await ask({ type: "weigh-attack", attack }).catch(() => undefined), [state])
    ?.targets;
}
