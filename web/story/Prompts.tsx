/** What is asked of this seat now. The Keeper also sees what is asked of others, and can answer for them. */

import { useSignal } from "@preact/signals";
import { plural, t, withCommas } from "../link/language.ts";
import { all, here, mine, one } from "../link/views.ts";
import type { Action, Option, PromptView } from "../protocol.ts";
import { ActionButton, perform } from "../ui/Action.tsx";
import { realDice } from "../ui/preferences.ts";
import { slot } from "../ui/slots.ts";
import { attempt } from "../ui/Toast.tsx";
import "./alerts.ts";
import "./prompts.css";

/** Rolls come first, so that one blow is settled, with its damage, Luck and CON roll, before the next is answered. */
const URGENCY: Record<string, number> = { "roll-damage": 3, "second-chance": 2, "roll-request": 2 };

function urgency({ pressing, kind }: PromptView): number {
  return pressing ? URGENCY[kind] ?? 1 : 0;
}

/** On the Keeper's screen, the player whose answer is awaited. */
function waitsFor(prompt: PromptView): string | null {
  return here().keeper ? prompt.chooser : null;
}

function answering(prompt: PromptView, { id, label, hint, fields, rolls }: Option): Action {
  return { label, hint, fields, rolls, command: { type: "answer", prompt: prompt.id, option: id } };
}

export function Prompts() {
  const prompts = all("prompts").toSorted((one, other) => urgency(other) - urgency(one));
  const awaited = prompts.filter((prompt) => waitsFor(prompt) && prompt.pressing);
  const offers = prompts.filter((prompt) => waitsFor(prompt) && !prompt.pressing);
  const choosers = each(offers, "chooser");
  const own = prompts.filter((prompt) => !waitsFor(prompt));
  // What the Keeper may ignore would crowd out the story, so only the newest stands open.
  const stale = here().keeper ? own.filter((prompt) => !prompt.pressing).slice(0, -1) : [];
  return (
    <div class="prompts" aria-live="polite">
      {own.filter((prompt) => !stale.includes(prompt)).map(draw)}
      {awaited.length <= 1 ? awaited.map(draw) : (
        <details class="more fold awaited">
          <summary>
            {t("Waiting for {names}", { names: withCommas(each(awaited, "chooser")) })}{" "}
            <small>{withCommas(each(awaited, "title"))}</small>
          </summary>
          <ForAll requests={awaited.filter(asksForRoll)} />
          {awaited.map(draw)}
        </details>
      )}
      {offers.length > 0 && (
        <details class="more fold">
          <summary>
            {plural("{names} may still choose", "{names} may still choose", choosers.length, {
              names: withCommas(choosers),
            })}
          </summary>
          <ForAll requests={offers.filter(asksForRoll)} />
          {offers.map(draw)}
        </details>
      )}
      {stale.length > 0 && (
        <details class="more fold">
          <summary>{t("Earlier reminders ({number})", { number: stale.length })}</summary>
          {stale.map(draw)}
        </details>
      )}
    </div>
  );
}

function asksForRoll({ options }: PromptView): boolean {
  return options.some(({ id }) => id === "roll");
}

function ForAll({ requests }: { requests: PromptView[] }) {
  const prompts = requests.map(({ id }) => id);
  if (prompts.length < 2) return null;
  return (
    <div class="row for-all">
      <ActionButton
        action={{ label: t("Roll for all"), command: { type: "roll-for-all", prompts }, rolls: true }}
        kind="small"
      />
      <ActionButton action={{ label: t("Call all off"), command: { type: "call-all-off", prompts } }} kind="small" />
    </div>
  );
}

function draw(prompt: PromptView) {
  return <Prompt key={prompt.id} prompt={prompt} />;
}

function each(prompts: PromptView[], part: "chooser" | "title") {
  return [...new Set(prompts.map((prompt) => prompt[part]))];
}

function detailOf(prompt: PromptView) {
  const names = waitsFor(prompt);
  if (!names) return prompt.detail;
  return prompt.pressing
    ? t("Waiting for {names}", { names })
    : t("Up to {name}", { name: names, context: "whose choice it is" });
}

function Prompt({ prompt }: { prompt: PromptView }) {
  const { keeper, may_type_dice } = here();
  const opened = useSignal(false);
  const name = prompt.character && prompt.character !== mine.value?.id && one("characters", prompt.character)?.name;
  const title = name && !prompt.title.includes(name)
    ? t("{name}: {question}", { name, question: prompt.title })
    : prompt.title;
  // A player's own choice takes one line of the Keeper's screen, until the Keeper steps in.
  const folded = Boolean(waitsFor(prompt)) && !opened.value && prompt.options.length > 1;
  const inSight = folded ? [] : prompt.options.filter((option) => !option.rare || opened.value);
  const actions = inSight.map((option) => answering(prompt, option));
  const rolling = prompt.pressing && may_type_dice && !realDice.value && actions.length === 1 && actions[0]!.rolls;
  const slim = waitsFor(prompt) || !actions.length;
  const mineToAnswer = prompt.pressing && !waitsFor(prompt);
  return (
    <section class={`prompt${mineToAnswer ? " pressing" : ""}${slim ? " slim" : ""}`} aria-label={title}>
      <div class="question">
        <strong>{title}</strong>
        <small>
          {detailOf(prompt)}
        </small>
        {!slim && slot("promptParts").map((Part, place) => <Part key={place} prompt={prompt} />)}
      </div>
      <div class="answers">
        {actions.map((action, place) => (
          <span class="answer" key={action.label}>
            <ActionButton action={action} title={title} kind={mineToAnswer && !place ? "primary" : ""} />
            {action.hint && !waitsFor(prompt) && <small>{action.hint}</small>}
          </span>
        ))}
        {actions.length < prompt.options.length && (
          <button
            type="button"
            class="plain"
            onClick={() => opened.value = true}
          >
            {folded ? t("Answer", { context: "verb" }) : actions.length ? t("More") : t("Choose…")}
          </button>
        )}
        {rolling && (
          <button
            type="button"
            class="plain"
            onClick={() => perform(actions[0]!, { title, typed: true })}
          >
            {t("Real dice")}
          </button>
        )}
      </div>
      {keeper && (
        <button
          type="button"
          class="plain icon cancel"
          aria-label={t("Call it off")}
          title={t("Call it off")}
          onClick={() => attempt({ type: "cancel", prompt: prompt.id })}
        >
          ✕
        </button>
      )}
    </section>
  );
}
