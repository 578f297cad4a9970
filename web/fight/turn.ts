import { t } from "../link/language.ts";
import { here, one } from "../link/views.ts";

export function nameOf(id: string): string {
  return one("characters", id)?.name ?? "";
}

/** Whether the table is waiting for this seat. The Keeper has the turn of the mad, and of all without a player. */
export function isMyTurn(): boolean {
  const card = one("characters", one("fight")?.now ?? "");
  return card !== undefined && (card.player && !one("fight")?.taken_over ? card.player === here().seat : here().keeper);
}

export function turnInWords(): string {
  const { now, unanswered, taken_over } = one("fight") ?? {};
  if (!now) return unanswered ? t("Waiting for answers") : t("Everyone has acted");
  if (taken_over && !here().keeper) return t("The Keeper plays {name}’s turn", { name: nameOf(now) });
  return isMyTurn() && !here().keeper ? t("Your turn") : t("{name}’s turn", { name: nameOf(now) });
}
