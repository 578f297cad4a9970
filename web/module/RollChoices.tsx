/** Which roll the selected words are to ask for. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t, term } from "../link/language.ts";
import type { LikelyRolls, LiveCheck, Mend } from "../protocol.ts";

const DIFFICULTIES = {
  regular: t("Regular", { context: "difficulty" }),
  hard: t("Hard", { context: "difficulty" }),
  extreme: t("Extreme", { context: "difficulty" }),
};
type Difficulty = NonNullable<LiveCheck["difficulty"]>;

export function RollChoices({ rolls, choose }: { rolls: LikelyRolls; choose: (roll: Mend["make"]) => void }) {
  const difficulty = useSignal<Difficulty>(rolls.checks[0]?.difficulty ?? "regular");
  const other = useSignal("");
  const first = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => first.current!.querySelector("button")?.focus({ preventScroll: true }), []);
  // These appear under the pointer, where the second half of a double click on "Roll…" would land.
  const button = (label: string, roll: Mend["make"]) => (
    <button
      type="button"
      key={label}
      class="small"
      onClick={(event) => event.detail < 2 && choose(roll)}
    >
      {label}
    </button>
  );
  const check = (trait: string) => button(term(trait), { type: "live-check", trait, difficulty: difficulty.value });
  return (
    <>
      <div class="mending-choices" ref={first}>{rolls.checks.map(({ trait }) => check(trait))}</div>
      <div class="mending-choices">
        <select
          aria-label={t("Difficulty")}
          onChange={(event) => difficulty.value = event.currentTarget.value as Difficulty}
        >
          {Object.entries(DIFFICULTIES).map(([level, label]) => (
            <option key={level} value={level} selected={level === difficulty.value}>{label}</option>
          ))}
        </select>
        <select aria-label={t("Another skill")} onChange={(event) => other.value = event.currentTarget.value}>
          <option value="">{t("Another skill…")}</option>
          {rolls.traits.map((trait) => <option key={trait} value={trait}>{term(trait)}</option>)}
        </select>
        {other.value && check(other.value)}
      </div>
      <div class="mending-choices">
        {rolls.losses.map((loss) =>
          button(t("SAN {success}/{failure}", { success: loss.success, failure: loss.failure }), loss)
        )}
        {rolls.dice.map((dice) =>
          button(dice.type === "live-damage" ? t("{dice} damage", { dice: dice.formula }) : dice.formula, dice)
        )}
      </div>
    </>
  );
}
