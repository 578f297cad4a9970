/** The inputs for the fields that the server describes. */

import { useId, useRef } from "preact/hooks";
import { currentGroup, everyoneHere } from "../link/groups.ts";
import { Refused } from "../link/http.ts";
import { isSought, t, term } from "../link/language.ts";
import { all, one } from "../link/views.ts";
import type { Action, CharacterCard, CharacterField, ChoiceField, TraitField } from "../protocol.ts";
import { isEnter } from "./AutosaveInput.tsx";
import { Die } from "./Die.tsx";

export type Field = NonNullable<Action["fields"]>[number];
export type Values = Record<string, unknown>;

interface Props<F = Field> {
  field: F;
  value: unknown;
  set: (value: unknown) => void;
  first?: boolean;
}

/** A list of fields, with the rare ones folded away. */
export function Fields({ fields, values, onChange, children }: {
  fields: Field[];
  values: Values;
  onChange: (values: Values) => void;
  children?: preact.ComponentChildren;
}) {
  const draw = (field: Field) => (
    <FieldInput
      key={field.name}
      field={field}
      value={values[field.name]}
      set={(value) => onChange({ ...values, [field.name]: value })}
      first={field === fields[0] && !field.rare}
    />
  );
  const rare = fields.filter((field) => field.rare);
  return (
    <>
      {fields.filter((field) => !field.rare).map(draw)}
      {(rare.length > 0 || children) && (
        <details class="more">
          <summary>{t("More options")}</summary>
          <div class="stack">{rare.map(draw)}{children}</div>
        </details>
      )}
    </>
  );
}

function FieldInput(props: Props) {
  const { field, value, set, first } = props;
  const hint = field.hint && <small>{field.hint}</small>;
  switch (field.type) {
    case "pick":
      return <ChoiceInput {...props} field={field} />;
    case "who":
      return <CharacterInput {...props} field={field} />;
    case "trait":
      return <TraitInput {...props} field={field} />;
    case "flag":
      return (
        <label class="flag">
          <input type="checkbox" checked={Boolean(value)} onChange={(event) => set(event.currentTarget.checked)} />
          <span>{field.label} {hint}</span>
        </label>
      );
    case "number":
      return (
        <label class="field">
          <span>{field.label}</span>
          <input
            type="number"
            data-first={first || undefined}
            min={field.least ?? 0}
            max={field.most ?? 1_000_000}
            required={!field.optional}
            value={(value as number | null) ?? ""}
            onInput={({ currentTarget }) => set(currentTarget.value ? currentTarget.valueAsNumber : null)}
          />
          {hint}
        </label>
      );
    case "date":
      return (
        <label class="field">
          <span>{field.label}</span>
          <input
            type="date"
            data-first={first || undefined}
            required
            max="9999-12-31"
            value={String(value ?? "")}
            onInput={(event) => set(event.currentTarget.value)}
          />
          {hint}
        </label>
      );
    case "words": {
      const shared = {
        "data-first": first || undefined,
        required: !field.optional,
        placeholder: field.example,
        value: String(value ?? ""),
        onInput: (event: { currentTarget: { value: string } }) => set(event.currentTarget.value),
      };
      return (
        <label class="field">
          <span>{field.label}</span>
          {field.long ? <textarea rows={4} {...shared} /> : <input autocomplete="off" {...shared} />}
          {hint}
        </label>
      );
    }
  }
}

function ChoiceInput({ field, value, set }: Props<ChoiceField>) {
  const name = useId();
  const wordy = field.choices.some((choice) => choice.hint);
  if (field.choices.length > 8 || (!wordy && field.choices.some((choice) => choice.label.length > 32))) {
    const chosen = field.choices.findIndex((choice) => choice.value === value);
    return (
      <label class="field">
        <span>{field.label}</span>
        <select required value={chosen} onChange={(event) => set(field.choices[+event.currentTarget.value]!.value)}>
          {field.choices.map((choice, place) => <option key={place} value={place}>{choice.label}</option>)}
        </select>
        <small>{field.choices[chosen]?.hint ?? field.hint}</small>
      </label>
    );
  }
  return (
    <fieldset>
      <legend>{field.label}</legend>
      <div class={wordy ? "choices wordy" : "choices"}>
        {field.choices.map((choice) => (
          <label class="choice" key={choice.label}>
            <input
              type="radio"
              name={name}
              required
              checked={choice.value === value}
              onChange={() => set(choice.value)}
            />
            {choice.die && <Die sides={choice.die} />}
            <span>{choice.label}{choice.hint && <small>{choice.hint}</small>}</span>
          </label>
        ))}
      </div>
      {field.hint && <small>{field.hint}</small>}
    </fieldset>
  );
}

export function nobodyChosen(label: string): Refused {
  return new Refused(t("Choose somebody under “{label}”.", { label }), "bad-input");
}

function candidatesFor(field: CharacterField): Pick<CharacterCard, "id" | "name" | "hidden">[] {
  const cards = all("characters").filter((each) => !each.lost && each.id !== field.besides);
  const group = currentGroup();
  const isHere = ({ id }: CharacterCard) => group?.members.includes(id) ?? true;
  const party = cards.filter((each) => each.role === "investigator" && (isHere(each) || one("table")?.keeper))
    .toSorted((one, other) => +isHere(other) - +isHere(one));
  const newcomers = (field.newcomers ?? []).map(({ value, label }) => ({ id: `${value}`, name: label, hidden: true }));
  const npcs = [...cards.filter((each) => each.role === "npc"), ...newcomers];
  return { party, npcs, anyone: [...party, ...npcs], foes: [...npcs, ...party] }[field.among ?? "party"];
}

function CharacterInput({ field, value, set }: Props<CharacterField>) {
  const name = useId();
  const chosen = [value ?? []].flat() as string[];
  const cards = candidatesFor(field);
  // Where a list is drawn from the party, an empty one means all of it. So nobody is null, which cannot be sent.
  const everyone = field.many && (field.among ?? "party") === "party";
  const isEveryone = value !== null && !chosen.length;
  function toggled(id: string) {
    const next = chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id];
    return everyone && !next.length ? null : next;
  }
  return (
    <fieldset>
      <legend>{field.label}</legend>
      <div class="choices">
        {everyone && (
          <label class="choice">
            <input type="checkbox" checked={isEveryone} onChange={() => set(isEveryone ? null : [])} />
            <span>{everyoneHere()}</span>
          </label>
        )}
        {cards.map((card) => (
          <label class={card.hidden ? "choice secret" : "choice"} key={card.id}>
            <input
              type={field.many ? "checkbox" : "radio"}
              name={name}
              checked={chosen.includes(card.id)}
              onChange={() => set(field.many ? toggled(card.id) : card.id)}
            />
            <span>{card.name}</span>
          </label>
        ))}
      </div>
      <small>{cards.length ? field.hint : t("There is nobody to choose yet.")}</small>
    </fieldset>
  );
}

/** Every name that this seat could roll: the table's own, and those on the sheets that it reads. */
function knownTraits({ skills_only }: TraitField): string[] {
  const common = one("table")?.[skills_only ? "skills" : "traits"] ?? [];
  return [...new Set([...common, ...all("overviews").flatMap((each) => each.skills)])];
}

const USUAL = ["Spot Hidden", "Listen", "Library Use", "Psychology", "Stealth", "Persuade", "Dodge", "Luck"];

function TraitInput({ field, value, set, first }: Props<TraitField>) {
  const text = String(value ?? "");
  const traits = knownTraits(field);
  const usual = field.optional ? [] : USUAL.filter((name) => traits.includes(name));
  const matching = traits.filter((name) => isSought(name, text));
  // A name that was picked is kept in English, and shown in the page's language. What is typed stays as it is.
  const typed = useRef("");
  const hints = !text || usual.includes(text) ? usual : matching.slice(0, 8);
  return (
    <div class="field">
      <label class="field">
        <span>{field.label}</span>
        <input
          data-first={first || undefined}
          autocomplete="off"
          required={!field.optional}
          placeholder={field.hint ?? (field.skills_only ? t("Any skill") : t("Any skill or characteristic"))}
          value={text === typed.current ? text : term(text)}
          onInput={(event) => set(typed.current = event.currentTarget.value)}
          onKeyDown={(event) => isEnter(event) && matching.length === 1 && set(matching[0])}
        />
      </label>
      <div class="choices hints">
        {hints.map((name) => (
          <button
            type="button"
            class="small"
            key={name}
            aria-pressed={name === text}
            onClick={() => set(name)}
          >
            {term(name)}
          </button>
        ))}
      </div>
    </div>
  );
}
