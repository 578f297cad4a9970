import { useSignal } from "@preact/signals";
import { isSought, language, t, term } from "../link/language.ts";
import { here, one } from "../link/views.ts";
import type { RollCheck, Score, SheetView } from "../protocol.ts";
import { perform } from "../ui/Action.tsx";

const BEST = 12;

export function openRoll(sheet: SheetView, score: Score): void {
  const command = { ...sheet.roll.command as RollCheck, trait: score.name };
  // A player must not know whether to trust this one, which is why the Keeper rolls it for them.
  if (score.name === "Psychology" && here().keeper && one("characters", sheet.id)?.player) command.secrecy = "secret";
  perform({ ...sheet.roll, command }, { title: `${term(score.name)} ${score.value}` });
}

/** A value with its half and fifth. Tapping it starts a roll. */
export function ScoreButton({ sheet, score }: { sheet: SheetView; score: Score }) {
  const { name, value } = score;
  const mark = one("marks", sheet.id)?.skills[name];
  return (
    <button
      type="button"
      class="score"
      disabled={value === null || score.rolls === false}
      onClick={() => openRoll(sheet, score)}
    >
      <span class="name">{term(name)} {mark && <span class="mark">{mark}</span>}</span>
      <b>{value ?? "–"}</b>
      {value !== null && (
        <small>
          <span>{Math.floor(value / 2)}</span> <span>{Math.floor(value / 5)}</span>
        </small>
      )}
    </button>
  );
}

export function byName(first: Score, other: Score): number {
  return term(first.name).localeCompare(term(other.name), language);
}

/** The best skills first; the rest are a search or a tap away. */
export function Skills({ sheet, npc }: { sheet: SheetView; npc: boolean }) {
  const query = useSignal("");
  const ranked = sheet.skills.toSorted((a, b) => +!!b.trained - +!!a.trained || b.value! - a.value!);
  // A monster has no use for Drive Auto at its base value.
  const shown = npc && ranked.filter((skill) => skill.trained).length || BEST;
  const wanted = query.value.trim();
  const best = wanted ? ranked.filter(({ name }) => isSought(name, wanted)) : ranked.slice(0, shown);
  const list = (scores: Score[]) => (
    <div class="skills">{scores.map((score) => <ScoreButton key={score.name} sheet={sheet} score={score} />)}</div>
  );
  return (
    <section>
      <header class="row">
        <h3 class="label grow">{t("Skills")}</h3>
        <input
          type="search"
          aria-label={t("Find a skill")}
          placeholder={t("Find a skill")}
          value={query}
          onInput={(event) => query.value = event.currentTarget.value}
        />
      </header>
      {list(best)}
      {!best.length && <p class="empty">{t("No such skill on this sheet. Add it under Edit.")}</p>}
      {!wanted && (
        <details class="more">
          <summary>{t("All other skills")}</summary>
          {list(ranked.slice(shown).toSorted(byName))}
        </details>
      )}
    </section>
  );
}
