/** What is asked of this seat now. The Keeper also sees what is asked of others, and can answer for them. */

import { useSignal } from "@preact/signals";
import { plural, t, withCommas } from "../link/language.ts";
import { all, here, mine, one } from "../link/views.ts";
import type { PromptView } from "../protocol.ts";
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

export function Prompts() {
  const prompts = all("prompts").toSorted((one, other) => urgency(other) - urgency(one));
  const awaited = prompts.filter((prompt) => prompt.waits_for && prompt.pressing);
  const offers = prompts.filter((prompt) => prompt.waits_for && !prompt.pressing);
  const choosers = each(offers, "waits_for");
  const own = prompts.filter((prompt) => !prompt.waits_for);
  // What the Keeper may ignore would crowd out the story, so only the newest stands open.
  const stale = here().keeper ? own.filter((prompt) => !prompt.pressing).slice(0, -1) : [];
  return (
    <div class="prompts" aria-live="polite">
      {own.filter((prompt) => !stale.includes(prompt)).map(draw)}
      {awaited.length <= 1 ? awaited.map(draw) : (
        <details class="more fold awaited">
          <summary>
            {t("Waiting for {names}", { names: withCommas(each(awaited, "waits_for")) })}{" "}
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

function asksForRoll({ actions }: PromptView): boolean {
  return actions.some(({ command }) => command.type === "answer" && command.option === "roll");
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

function each(prompts: PromptView[], part: "waits_for" | "title") {
  return [...new Set(prompts.map((prompt) => prompt[part]))];
}

function detailOf({ waits_for: names, pressing, detail }: PromptView) {
  if (!names) return detail;
  return pressing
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
  const folded = Boolean(prompt.waits_for) && !opened.value && prompt.actions.length > 1;
  const actions = folded ? [] : prompt.actions.filter((action) => action.often || opened.value);
  const rolling = prompt.pressing && may_type_dice && !realDice.value && actions.length === 1 && actions[0]!.rolls;
  const slim = prompt.waits_for || !actions.length;
  const mineToAnswer = prompt.pressing && !prompt.waits_for;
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
            {action.hint && !prompt.waits_for && <small>{action.hint}</small>}
          </span>
        ))}
        {actions.length < prompt.actions.length && (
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
