import { listed, t } from "../link/language.ts";
import { all } from "../link/views.ts";
import type { CharacterCard } from "../protocol.ts";
import { type Field, Fields } from "../ui/Fields.tsx";
import { PictureField } from "../ui/PictureField.tsx";
import type { VersionDrafts, VersionWords } from "./drafts.ts";

const TITLE: Field = { type: "words", name: "title", label: t("Their title, if it differs"), optional: true };
const TEXT: Field = { type: "words", name: "text", label: t("What they get instead"), long: true, optional: true };

export interface VersionFieldsProps {
  drafts: VersionDrafts;
  /** A passage has neither title nor picture. */
  wordsOnly?: boolean;
}

export function VersionFields({ drafts: { words, picture }, wordsOnly }: VersionFieldsProps) {
  return (
    <div class="version-fields secret" data-pastes>
      <Fields
        fields={wordsOnly ? [TEXT] : [TEXT, TITLE]}
        values={{ ...words.value }}
        onChange={(changed) => words.value = changed as unknown as VersionWords}
      />
      {!wordsOnly && <PictureField picture={picture} label={t("Their picture, if it differs")} />}
      <Believers chosen={words.value.believers} choose={(believers) => words.value = { ...words.value, believers }} />
    </div>
  );
}

function isInsane({ conditions }: CharacterCard): boolean {
  return conditions.some((each) => each.endsWith("insanity"));
}

function Believers({ chosen, choose }: { chosen: string[] | null; choose: (chosen: string[] | null) => void }) {
  const party = all("characters").filter(({ id, role, lost }) =>
    role === "investigator" && (!lost || chosen?.includes(id))
  );
  const insane = party.filter(isInsane).map(({ name }) => name);
  const choice = (key: string, label: string, checked: boolean, next: string[] | null) => (
    <label class="choice" key={key}>
      <input
        type="checkbox"
        checked={checked}
        onChange={() =>
          choose(next)}
      />
      <span>{label}</span>
    </label>
  );
  const theInsane = insane.length
    ? t("Whoever is insane ({names})", { names: listed(insane) })
    : t("Whoever is insane (nobody now)");
  return (
    <fieldset>
      <legend>{t("Who gets it")}</legend>
      <div class="choices">
        {choice("", theInsane, !chosen, chosen ? null : [])}
        {party.map(({ id, name }) => {
          const checked = Boolean(chosen?.includes(id));
          return choice(id, name, checked, checked ? chosen!.filter((each) => each !== id) : [...chosen ?? [], id]);
        })}
      </div>
    </fieldset>
  );
}
