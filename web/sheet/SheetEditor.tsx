/** The sheet with every value open to correction. Each saves itself when it is left. */

import { Draft } from "../link/drafts.ts";
import { t, term } from "../link/language.ts";
import { send } from "../link/socket.ts";
import { one } from "../link/views.ts";
import type { SheetDetails } from "../protocol.ts";
import { AutosaveInput } from "../ui/AutosaveInput.tsx";
import { closeDialog, openDialog } from "../ui/Dialog.tsx";
import { Fields, type Values } from "../ui/Fields.tsx";
import { Form } from "../ui/Form.tsx";
import { uploadPicture } from "../ui/Picture.tsx";
import { attempt, toast, wordsOf } from "../ui/Toast.tsx";
import type { SheetProps } from "./props.ts";
import { byName } from "./Skills.tsx";

const MAXIMA: Record<string, string> = { HP: "HP max", MP: "MP max" };

export function SheetEditor({ card, sheet }: SheetProps) {
  const character = card.id;
  const edit = (details: SheetDetails, base?: SheetDetails) =>
    attempt({ type: "edit-details", character, details, base });
  const number = (name: string, value: number | string | null | undefined, hasDefault = false) => (
    <label key={name}>
      <span>{term(name)}</span>
      <AutosaveInput
        name={`${character}.value.${name}`}
        numeric={name !== "Damage Bonus"}
        label={term(name)}
        value={String(value ?? "")}
        save={(formula) =>
          attempt(
            hasDefault && !formula.trim()
              ? { type: "remove-skill", character, skill: name }
              : { type: "set-values", character, values: [{ name, formula }] },
          )}
      />
    </label>
  );
  const text = (label: string, value: string, details: (text: string) => SheetDetails, long = false) => (
    <label class="field" key={label}>
      <span>{label}</span>
      <AutosaveInput
        name={`${character}.${long ? "lines" : "line"}.${label}`}
        long={long}
        label={label}
        value={value}
        save={(typed, base) =>
          edit(details(typed), details(base))}
      />
    </label>
  );
  const count = (field: "age" | "attacks", label: string, fault: string) => (
    <label class="field" key={field}>
      <span>{label}</span>
      <AutosaveInput
        name={`${character}.${field}`}
        label={label}
        value={String(sheet[field] ?? "")}
        save={(typed) => {
          const digits = typed.normalize("NFKC").trim();
          if (/^\d*$/.test(digits)) return edit({ [field]: Number(digits) });
          toast(fault);
          return Promise.resolve(false);
        }}
      />
    </label>
  );
  return (
    <>
      <p class="muted">{t("Changes are saved as you go, and the Keeper sees them in the story.")}</p>
      <div class="numbers">
        {[...sheet.characteristics, ...sheet.vitals].map(({ name, value }) => number(name, value))}
        {sheet.vitals.map(({ name, most }) => MAXIMA[name] && number(MAXIMA[name], most, true))}
        {Object.entries(sheet.derived).map(([name, value]) => number(name, value, true))}
      </div>
      <small>{t("Empty a maximum, or a value such as Move, to have it worked out again.")}</small>
      <fieldset>
        <legend>{t("Conditions")}</legend>
        <div class="choices">
          {sheet.possible_conditions.map((condition) => (
            <label class="choice" key={condition}>
              <input
                type="checkbox"
                checked={card.conditions.includes(condition)}
                onChange={(event) =>
                  attempt({ type: "set-condition", character, condition, on: event.currentTarget.checked })}
              />
              <span>{term(condition)}</span>
            </label>
          ))}
        </div>
      </fieldset>
      <div class="pairs">
        {text(t("Name"), card.name, (name) => ({ name }))}
        {text(t("Occupation"), card.occupation, (occupation) => ({ occupation }))}
        {count("age", t("Age"), t("Give the age as a number, such as 50."))}
        {text(t("Pronouns"), sheet.pronouns, (pronouns) => ({ pronouns }))}
        {text(t("Residence"), sheet.residence, (residence) => ({ residence }))}
        {text(t("Birthplace"), sheet.birthplace, (birthplace) => ({ birthplace }))}
        {card.role === "npc" && text(term("Sanity loss"), sheet.san_loss ?? "", (san_loss) => ({ san_loss }))}
        {card.role === "npc" &&
          count("attacks", t("Attacks a round"), t("Give the attacks as a number, such as 2."))}
        <label class="field">
          <span>{t("Era")}</span>
          <select value={sheet.era} onChange={(event) => edit({ era: event.currentTarget.value as typeof sheet.era })}>
            <option value="1920s">{t("1920s")}</option>
            <option value="modern">{t("Modern")}</option>
          </select>
        </label>
        <label class="field">
          <span>{t("Portrait")}</span>
          <input
            type="file"
            accept="image/*"
            onChange={(event) => setPortrait(character, event.currentTarget)}
          />
        </label>
        {one("characters", character)?.portrait && (
          <button
            type="button"
            class="small plain"
            onClick={() => attempt({ type: "set-portrait", character, picture: null })}
          >
            {t("Remove the portrait")}
          </button>
        )}
      </div>
      <section>
        <header class="row">
          <h3 class="label grow">{t("Skills")}</h3>
          <button
            type="button"
            class="small"
            onClick={() => openDialog(t("Add a skill"), <NewSkill character={character} />)}
          >
            {t("Add a skill")}
          </button>
        </header>
        <div class="numbers wide">
          {sheet.skills.toSorted(byName).map(({ name, value }) => number(name, value, true))}
        </div>
        <small>{t("Empty a skill to put it back to its base, or to remove one of your own.")}</small>
      </section>
      {text(t("Gear, one thing to a line"), sheet.gear.join("\n"), (gear) => ({ gear: gearLines(gear) }), true)}
      <div class="pairs">
        {text(t("Cash"), sheet.cash, (cash) => ({ cash }))}
        {text(t("Assets"), sheet.assets, (assets) => ({ assets }))}
        {text(t("Spending level"), sheet.spending, (spending) => ({ spending }))}
      </div>
      {Object.entries(sheet.backstory).map(([heading, words]) =>
        text(term(heading), words, (typed) => ({ backstory: { [heading]: typed } }), true)
      )}
    </>
  );
}

/** A line that is past the table's limit of 500 characters runs on into another, from a space if it has one. */
function gearLines(typed: string): string[] {
  return typed.match(/.{1,500}(?=\s|$)|.{500}/gu) ?? [];
}

function setPortrait(character: string, input: HTMLInputElement): void {
  const file = input.files?.[0];
  if (!file) return;
  input.value = ""; // So that the same file can be chosen again once it has been removed.
  uploadPicture(file).then(
    ({ picture }) => attempt({ type: "set-portrait", character, picture }),
    (error) => toast(wordsOf(error)),
  );
}

function NewSkill({ character }: { character: string }) {
  const values = new Draft<Values>(`${character}.new-skill`, { name: "", value: null });
  const add = () =>
    send({
      type: "add-skill",
      character,
      skill: String(values.value.name),
      value: Number(values.value.value),
    }).then(closeDialog);
  return (
    <Form button={t("Add")} submit={add} drafts={[values]}>
      <Fields
        fields={[
          { type: "words", name: "name", label: t("Skill"), example: t("Language (Welsh), Fighting (Sword), Whist") },
          { type: "number", name: "value", label: t("Value") },
        ]}
        values={values.value}
        onChange={(changed) => values.value = changed}
      />
    </Form>
  );
}
