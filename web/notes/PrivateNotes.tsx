import { t } from "../link/language.ts";
import { all, here, one } from "../link/views.ts";
import type { CharacterCard } from "../protocol.ts";
import { NotesBox } from "./NotesBox.tsx";
import { privateNotes } from "./sources.ts";

/**
 * This seat's notes on a character. Notes whose sheet has gone, as when a pick is undone, pass to a character of the
 * same name. A player finds any others here too.
 */
export function PrivateNotes({ card }: { card: CharacterCard }) {
  const adrift = all("notes").filter((notes) => !one("overviews", notes.character));
  const own = one("notes", `${here().seat}:${card.id}`) ?? adrift.findLast((notes) => notes.name === card.name);
  const character = own?.character ?? card.id;
  const others = here().keeper ? [] : adrift.filter((notes) => notes !== own);
  return (
    <section class="notes" data-place={`note:${character}`}>
      <h3 class="label">{t("Private notes")}</h3>
      <NotesBox
        key={character}
        source={privateNotes(character)}
        label={t("Private notes")}
        placeholder={t("Only you can read these.")}
      />
      {others.map(({ character, name, text }) => {
        const label = name ? t("Your notes on {name}", { name }) : t("Your notes on an earlier investigator");
        return text && (
          <details class="more" key={character} data-place={`note:${character}`}>
            <summary>{label}</summary>
            <NotesBox source={privateNotes(character)} label={label} />
          </details>
        );
      })}
    </section>
  );
}
