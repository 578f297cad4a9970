import { useEffect } from "preact/hooks";
import { t } from "../link/language.ts";
import { here, one } from "../link/views.ts";
import { enterTab, frontTab } from "../ui/slots.ts";
import { Fighter } from "./Fighter.tsx";
import { isMyTurn, turnInWords } from "./turn.ts";

/** Above the story. It also brings the fight forward when it begins, and for a player on their turn. */
export function FightBanner() {
  const fight = one("fight");
  const wanted = Boolean(fight) && (here().keeper || isMyTurn());
  useEffect(() => {
    const typedIn = document.activeElement?.closest(".pane :is(input:not([type]), textarea)");
    if (!wanted || typedIn?.closest(".panes")) return;
    if (typedIn) frontTab.value = "fight"; // The story's box is beside it, and keeps the keyboard.
    else enterTab("fight");
  }, [wanted]);
  if (!fight) return null;
  return (
    <button
      type="button"
      class={isMyTurn() ? "fight-banner mine" : "fight-banner"}
      onClick={() => enterTab("fight")}
    >
      <span class="label">{t("Round {round}", { round: fight.round })}</span> {turnInWords()}
    </button>
  );
}

export function FightStage() {
  const fight = one("fight");
  if (!fight || one("chase")) return null;
  return (
    <section class="fight" aria-label={t("The fight")}>
      <h2>{t("Round {round}", { round: fight.round })}</h2>
      <ol class="fighters">{fight.order.map((id) => <Fighter key={id} id={id} />)}</ol>
    </section>
  );
}
