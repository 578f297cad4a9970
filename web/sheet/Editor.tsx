/** The sheet with every value open to correction. Each saves itself when it is left. */

import type { Details } from "../protocol.ts";
import { send } from "../link/socket.ts";
import { useSignal } from "@preact/signals";
import { closeDialog, openDialog } from "../ui/Dialog.tsx";
import { Draft } from "../ui/Draft.tsx";
import { Fields, type Values } from "../ui/Fields.tsx";
import { Form } from "../ui/Form.tsx";
import { uploadPicture } from "../ui/Picture.tsx";
import { attempt, toast, wordsOf } from "../ui/Toast.tsx";
import type { SheetProps } from "./Sheet.tsx";
import { byName } from "./Skills.tsx";

export function Editor({ card, sheet }: SheetProps) {
  const character = card.id;
  const edit = (details: Details) => attempt({ type: "edit-details", character, details });
  const number = (name: string, value: number | string | null | undefined, skill = false) => (
    <label key={name}>
      <span>{name}</span>
      <Draft
        numeric={name !== "Damage Bonus"}
        label={name}
        value={String(value ?? "")}
        save={(formula) =>
          attempt(
            skill && !formula.trim()
              ? { type: "remove-skill", character, skill: name }
              : { type: "set-values", character, values: [{ name, formula }] },
          )}
      />
    </label>
  );
  const text = (label: string, value: string, details: (text: string) => Details, long = false) => (
    <label class="field" key={label}>
      <span>{label}</span>
      <Draft
        long={long}
        label={label}
        value={value}
        save={(typed) =>
          edit(details(typed))}
      />
    </label>
  );
  const maxima = sheet.vitals.filter(({ name }) => name === "HP" || name === "MP");
  return (
    <>
      <p class="muted">Changes are saved as you go, and the Keeper sees them in the story.</p>
      <div class="numbers">
        {[...sheet.characteristics, ...sheet.vitals].map(({ name, value }) => number(name, value))}
        {maxima.map(({ name, most }) => number(`${name} max`, most))}
        {Object.entries(sheet.derived).map(([name, value]) => number(name, value))}
      </div>
      <fieldset>
        <legend>Conditions</legend>
        <div class="choices">
          {sheet.possible_conditions.map((condition) => (
            <label class="choice" key={condition}>
              <input
                type="checkbox"
                checked={card.conditions.includes(condition)}
                onChange={(event) =>
                  attempt({ type: "set-condition", character, condition, on: event.currentTarget.checked })}
              />
              <span>{condition}</span>
            </label>
          ))}
        </div>
      </fieldset>
      <div class="pairs">
        {text("Name", card.name, (name) => ({ name }))}
        {text("Occupation", card.occupation, (occupation) => ({ occupation }))}
        {text("Age", String(sheet.age ?? ""), (age) => ({ age: Number.parseInt(age.normalize("NFKC")) }))}
        {text("Pronouns", sheet.pronouns, (pronouns) => ({ pronouns }))}
        {text("Residence", sheet.residence, (residence) => ({ residence }))}
        {text("Birthplace", sheet.birthplace, (birthplace) => ({ birthplace }))}
        {card.role === "npc" && text("Sanity loss", sheet.san_loss ?? "", (san_loss) => ({ san_loss }))}
        {card.role === "npc" &&
          text("Attacks a round", String(sheet.attacks), (attacks) => ({ attacks: Number.parseInt(attacks) }))}
        <label class="field">
          <span>Era</span>
          <select value={sheet.era} onChange={(event) => edit({ era: event.currentTarget.value as typeof sheet.era })}>
            <option value="1920s">1920s</option>
            <option value="modern">Modern</option>
          </select>
        </label>
        <label class="field">
          <span>Portrait</span>
          <input
            type="file"
            accept="image/*"
            onChange={(event) => setPortrait(character, event.currentTarget.files?.[0])}
          />
        </label>
      </div>
      <section>
        <header class="row">
          <h3 class="label grow">Skills</h3>
          <button
            type="button"
            class="small"
            onClick={() => openDialog("Add a skill", <NewSkill character={character} />)}
          >
            Add a skill
          </button>
        </header>
        <div class="numbers wide">
          {sheet.skills.toSorted(byName).map(({ name, value }) => number(name, value, true))}
        </div>
        <small>Empty a skill to put it back to its base, or to remove one of your own.</small>
      </section>
      {text("Gear, one thing to a line", sheet.gear.join("\n"), (gear) => ({ gear: gear.split("\n") }), true)}
      <div class="pairs">
        {text("Cash", sheet.cash, (cash) => ({ cash }))}
        {text("Assets", sheet.assets, (assets) => ({ assets }))}
        {text("Spending level", sheet.spending, (spending) => ({ spending }))}
      </div>
      {Object.entries(sheet.backstory).map(([heading, words]) =>
        text(heading, words, (typed) => ({ backstory: { [heading]: typed } }), true)
      )}
    </>
  );
}

function setPortrait(character: string, file: File | undefined): void {
  if (!file) return;
  uploadPicture(file).then(
    ({ picture }) => attempt({ type: "set-portrait", character, picture }),
    (error) => toast(wordsOf(error)),
  );
}

function NewSkill({ character }: { character: string }) {
  const values = useSignal<Values>({ name: "", value: null });
  const add = () =>
    send({
      type: "set-values",
      character,
      values: [{ name: String(values.value.name), formula: String(values.value.value) }],
    }).then(closeDialog);
  return (
    <Form button="Add" submit={add}>
      <Fields
        fields={[
          { type: "words", name: "name", label: "Skill", example: "Language (Welsh), Fighting (Sword), Whist" },
          { type: "number", name: "value", label: "Value" },
        ]}
        values={values.value}
        onChange={(changed) => values.value = changed}
      />
    </Form>
  );
}
