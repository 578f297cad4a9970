/** Any part of a step that the server describes. */

import { useSignal } from "@preact/signals";
import { t } from "../link/language.ts";
import { here } from "../link/views.ts";
import type { DicePart, FactsPart, PortraitPart, TextPart, WizardView } from "../protocol.ts";
import { ActionForm } from "../ui/Action.tsx";
import { AutosaveInput } from "../ui/AutosaveInput.tsx";
import { RolledDie } from "../ui/Die.tsx";
import { Portrait, uploadPicture } from "../ui/Picture.tsx";
import { realDice } from "../ui/preferences.ts";
import { attempt, toast, wordsOf } from "../ui/Toast.tsx";
import { OneOf, Ranking, SkillChoice, SomeOf } from "./ChoiceInputs.tsx";
import { Points } from "./Points.tsx";
import { draftName, revise } from "./revise.ts";

export function Part({ part }: { part: WizardView["parts"][number] }) {
  switch (part.type) {
    case "text":
      return <Text part={part} />;
    case "choice":
      return <OneOf part={part} />;
    case "ticks":
      return <SomeOf part={part} />;
    case "skill":
      return <SkillChoice part={part} />;
    case "rank":
      return <Ranking part={part} />;
    case "points":
      return <Points part={part} />;
    case "dice":
      return <DiceInput part={part} />;
    case "facts":
      return <Facts part={part} />;
    case "portrait":
      return <PortraitInput part={part} />;
  }
}

function Text({ part }: { part: TextPart }) {
  const numeric = typeof part.value === "number";
  function save(text: string) {
    if (!numeric) return revise(part, text);
    const digits = text.normalize("NFKC").trim();
    if (/^\d{1,3}$/.test(digits)) return revise(part, Number(digits));
    if (digits) toast(t("Type a whole number."));
    return Promise.resolve(false);
  }
  // Saving tidies a short text, which must not happen between two words of it.
  const eager = numeric || part.long;
  return (
    <div class="field">
      <span aria-hidden="true">{part.label}</span>
      <AutosaveInput
        name={draftName(part)}
        label={part.label}
        value={String(part.value)}
        save={save}
        {...{ numeric, eager, long: part.long }}
      />
      <small>{part.hint}</small>
    </div>
  );
}

function DiceInput({ part }: { part: DicePart }) {
  const action = part.throw;
  const typing = useSignal(false);
  const mayType = here().may_type_dice;
  return (
    <section class="points">
      <h4 class="label">{part.label}</h4>
      <div class="figures thrown fresh">
        {part.cards.map((card, place) => (
          <div key={`${place} ${JSON.stringify(card.dice)}`}>
            <small>{card.title} {card.verdict}</small> <b>{card.result}</b>
            <span class="dice">{card.dice.map((die, place) => <RolledDie key={place} {...die} />)}</span>
          </div>
        ))}
      </div>
      {action && typing.value && <ActionForm action={action} typed onDone={() => typing.value = false} />}
      {action && !typing.value && (
        <div class="row">
          <button
            type="button"
            class={action.often ? "primary grow" : "plain"}
            onClick={() => mayType && realDice.value ? typing.value = true : attempt(action.command)}
          >
            {action.label}
          </button>
          {mayType && <button type="button" class="plain" onClick={() => typing.value = true}>{t("Real dice")}</button>}
        </div>
      )}
    </section>
  );
}

function Facts({ part }: { part: FactsPart }) {
  return (
    <section class="points">
      <h4 class="label">{part.label}</h4>
      <div class="figures">
        {part.facts.map(([name, value]) => (
          <div key={name}>
            <small>{name}</small> <b>{value}</b>
          </div>
        ))}
      </div>
    </section>
  );
}

function PortraitInput({ part }: { part: PortraitPart }) {
  const save = (picture: string | null) => revise({ field: "portrait" }, picture);
  function upload(file: File | undefined) {
    if (file) uploadPicture(file).then(({ picture }) => save(picture), (error) => toast(wordsOf(error)));
  }
  return (
    <div class="row likeness">
      <Portrait card={{ name: "", portrait: part.picture }} />
      <label class="field grow">
        <span>{part.label}</span>
        <input type="file" accept="image/*" onChange={(event) => upload(event.currentTarget.files?.[0])} />
      </label>
      {part.picture && <button type="button" class="plain" onClick={() => save(null)}>{t("Remove")}</button>}
    </div>
  );
}
