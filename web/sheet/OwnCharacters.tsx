import { t } from "../link/language.ts";
import { all, here } from "../link/views.ts";
import type { CharacterCard } from "../protocol.ts";
import { attempt } from "../ui/Toast.tsx";
import { opened, openSheet } from "./open.ts";

/** For a player who has, or has had, more than one character. Those who are lost can still be read. */
export function OwnCharacters() {
  const own = all("characters").filter((card) => card.player === here().seat).sort((a, b) => +a.lost - +b.lost);
  if (own.length < 2) return null;
  return (
    <div class="own-characters row" role="group" aria-label={t("Your characters")}>
      {own.map((card) => (
        <button
          type="button"
          key={card.id}
          aria-pressed={card.id === opened.value?.id}
          onClick={() => choose(card)}
        >
          {card.lost ? t("{name} (lost)", { name: card.name }) : card.name}
        </button>
      ))}
    </div>
  );
}

function choose({ id, lost, current }: CharacterCard): void {
  openSheet(id);
  if (!lost && !current) attempt({ type: "switch-character", character: id });
}
