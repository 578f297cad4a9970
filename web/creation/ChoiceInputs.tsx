/** The parts of a step that are answered by tapping. */

import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { isSought, rich, t, term } from "../link/language.ts";
import type { Choice, ChoicePart, RankPart, SkillPart, TicksPart } from "../protocol.ts";
import { AutosaveInput } from "../ui/AutosaveInput.tsx";
import { draftName, revise, useOptimistic } from "./revise.ts";
import { SkillSearch } from "./SkillSearch.tsx";

function Wording({ choice }: { choice: Choice }) {
  return <span>{choice.label}{choice.hint && <small>{choice.hint}</small>}</span>;
}

/** A long list folds up once something is chosen from it, to make room for what follows from that. */
export function OneOf({ part }: { part: ChoicePart }) {
  const name = useId();
  const browsing = useSignal(false);
  const [value, set] = useOptimistic(part.value, (chosen) => revise(part, chosen));
  const cards = part.choices.some((choice) => choice.hint);
  const folded = cards && value && !browsing.value;
  return (
    <fieldset>
      <legend>{part.label}</legend>
      <div class={cards ? "tiles" : "choices"}>
        {part.choices.filter((choice) => !folded || choice.value === value).map((choice) => (
          <label class="choice" key={choice.label}>
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              onChange={() =>
                set(String(choice.value))}
              onClick={(event) =>
                browsing.value = !event.detail}
            />
            <Wording choice={choice} />
          </label>
        ))}
        {folded && (
          <button type="button" class="plain" onClick={() => browsing.value = true}>{t("Choose another")}</button>
        )}
      </div>
    </fieldset>
  );
}

export function SomeOf({ part }: { part: TicksPart }) {
  const query = useSignal("");
  const [ticked, set] = useOptimistic(part.ticked, (chosen) => revise(part, chosen));
  const toggle = (name: string) =>
    set(ticked.includes(name) ? ticked.toSpliced(ticked.indexOf(name), 1) : [...ticked, name]);
  return (
    <section class="points">
      <header class="tally">
        <h4 class="label grow">{part.label}</h4>
        {part.most && (
          <span role="status">
            {rich("{chosen} of {most}", { chosen: <b>{ticked.length}</b>, most: part.most })}
          </span>
        )}
      </header>
      {part.searchable && (
        <SkillSearch
          query={query.value}
          names={part.choices.map((choice) => String(choice.value))}
          set={(text) => query.value = text}
          add={toggle}
        />
      )}
      <div class="tiles">
        {part.choices.filter((choice) => isSought(String(choice.value), query.value)).map((choice) => (
          <label class="choice" key={choice.label}>
            <input
              type="checkbox"
              checked={ticked.includes(String(choice.value))}
              onChange={() =>
                toggle(String(choice.value))}
            />
            <Wording choice={choice} />
          </label>
        ))}
      </div>
    </section>
  );
}

export function Ranking({ part }: { part: RankPart }) {
  const held = useSignal<string | null>(null);
  const [values, set] = useOptimistic(
    part.values,
    (swapped) => revise(part, Object.keys(swapped).toSorted((one, other) => swapped[other]! - swapped[one]!)),
  );
  function press(name: string) {
    const other = held.value;
    held.value = other ? null : name;
    if (other) set({ ...values, [name]: values[other]!, [other]: values[name]! });
  }
  return (
    <fieldset>
      <legend>{held.value ? t("Swap {name} with which?", { name: term(held.value) }) : part.label}</legend>
      <div class="figures">
        {Object.entries(values).map(([name, value]) => (
          <button
            type="button"
            key={name}
            aria-pressed={held.value === name}
            onClick={() => press(name)}
          >
            <small>{term(name)}</small> <b>{value}</b>
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function SkillChoice({ part }: { part: SkillPart }) {
  const naming = useSignal(false);
  async function save(name: string) {
    const saved = !name.trim() || await revise(part, name);
    naming.value = !saved;
    return saved;
  }
  return (
    <div class="field">
      <label class="field">
        <span>{part.label}</span>
        <select
          value={naming.value ? "" : part.value}
          onChange={({ currentTarget }) => currentTarget.value ? save(currentTarget.value) : naming.value = true}
        >
          {part.skills.map((skill) => <option key={skill} value={skill}>{term(skill)}</option>)}
          <option value="">{t("Something else…")}</option>
        </select>
      </label>
      {naming.value && (
        <AutosaveInput
          name={draftName(part)}
          label={t("Name the skill")}
          placeholder={t("As in Language (Welsh)")}
          value=""
          save={save}
        />
      )}
    </div>
  );
}
