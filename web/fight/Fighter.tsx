import type { ComponentChildren } from "preact";
import { plural, t } from "../link/language.ts";
import { one } from "../link/views.ts";
import { Conditions } from "../sheet/Conditions.tsx";

/** One place in the order. Numbers show only to those who may read the sheet, as only they are sent them. */
export function Fighter(
  { id, note, odds, children }: { id: string; note?: string; odds?: ComponentChildren; children?: ComponentChildren },
) {
  const [card, fighter, overview] = [one("characters", id), one("fighters", id), one("overviews", id)];
  if (!card || !fighter) return null;
  const hp = overview?.vitals.find((each) => each.name === "HP" && each.value !== null);
  const health = hp
    ? t("HP {value}/{most}", { value: hp.value!, most: hp.most! })
    : overview?.summaries.find((each) => each.id === "wounds")?.summary;
  const attacks = fighter.turns > 1 && plural("{count} attack left", "{count} attacks left", fighter.turns);
  const details = [health, attacks, ...fighter.tags].filter(Boolean);
  const classes = ["fighter", card.role, !fighter.turns && "spent", card.hidden && "secret"];
  return (
    <li class={classes.filter(Boolean).join(" ")} aria-label={card.name} aria-current={one("fight")?.now === id}>
      <span class="place" title={t("Acts at")}>{fighter.turns ? fighter.initiative ?? "•" : "–"}</span>
      <div class="grow">
        <strong dir="auto">{card.name}</strong> <small>{details.join(" · ")}</small> <Conditions card={card} />
        {note && <small class="prospect">{note}</small>}
        {odds}
      </div>
      {children}
    </li>
  );
}
