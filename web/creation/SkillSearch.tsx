import { isSought, t } from "../link/language.ts";

/** Narrows a long list of skills, and offers to add one that it lacks. */
export function SkillSearch({ query, names, set, add }: {
  query: string;
  names: string[];
  set: (query: string) => void;
  add: (name: string) => void;
}) {
  const wanted = query.trim();
  return (
    <div class="row">
      <input
        class="grow"
        type="search"
        aria-label={t("Find or add a skill")}
        placeholder={t("Find or add a skill")}
        maxLength={80}
        value={query}
        onInput={(event) => set(event.currentTarget.value)}
      />
      {wanted && !names.some((name) => isSought(name, wanted)) && (
        <button
          type="button"
          onClick={() => {
            add(wanted);
            set("");
          }}
        >
          {t("Add it")}
        </button>
      )}
    </div>
  );
}
