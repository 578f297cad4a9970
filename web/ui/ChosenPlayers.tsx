/** Giving something to chosen players. */

import { useSignal } from "@preact/signals";
import { t } from "../link/language.ts";
import { all } from "../link/views.ts";
import type { Command, SeatView } from "../protocol.ts";
import { attempt } from "./Toast.tsx";

/** A tap on a name gives it at once. The list stays, so that each further player takes one tap more. */
export function ChosenPlayers({ giving, having = [] }: { giving: (to: string[]) => Command; having?: string[] }) {
  const given = useSignal(having);
  async function give(seat: string) {
    if (given.value.includes(seat)) return;
    given.value = [...given.value, seat];
    if (!await attempt(giving([seat]), { repeats: true })) given.value = given.value.filter((each) => each !== seat);
  }
  return (
    <>
      <div class="row">
        {all("seats").filter((seat) => !seat.keeper).map((seat) => {
          const has = given.value.includes(seat.id);
          return (
            <button type="button" key={seat.id} aria-disabled={has} onClick={() => give(seat.id)}>
              {nameOf(seat)} {has && "✓"}
            </button>
          );
        })}
      </div>
      <small>{t("Each gets it as you tap their name, and the others learn nothing.")}</small>
    </>
  );
}

function nameOf(seat: SeatView): string {
  return (all("characters").findLast((card) => card.player === seat.id && !card.lost) ?? seat).name;
}
