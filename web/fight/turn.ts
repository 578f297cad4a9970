import { t } from "../link/language.ts";
import { here, one } from "../link/views.ts";

export function nameOf(id: string): string {
  return one("characters", id)?.name ?? "";
}

/** Nobody has the turn in a chase until its speed rolls are made. */
export function whoseTurn(): string | null {
  return one("chase")?.under_way === false ? null : one("fight")?.now ?? null;
}

/** Whether the table is waiting for this seat. The Keeper has the turn of the mad, and of all without a player. */
export function isMyTurn(): boolean {
  const card = one("characters", whoseTurn() ?? "");
  return card !== undefined && (card.player && !one("fight")?.taken_over ? card.player === here().seat : here().keeper);
}

export function turnInWords(): string {
  if (one("chase")?.under_way === false) return t("Waiting for speed rolls");
  const { now, unanswered, taken_over } = one("fight") ?? {};
  if (!now) return unanswered ? t("Waiting for answers") : t("Everyone has acted");
  if (taken_over && !here().keeper) return t("The Keeper plays {name}’s turn", { name: nameOf(now) });
  return isMyTurn() && !here().keeper ? t("Your turn") : t("{name}’s turn", { name: nameOf(now) });
}
