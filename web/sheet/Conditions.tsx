import { term } from "../link/language.ts";
import type { CharacterCard } from "../protocol.ts";

export function Conditions({ card }: { card: CharacterCard }) {
  if (!card.conditions.length) return null;
  return <span class="conditions">{card.conditions.map((each) => <span key={each}>{term(each)}</span>)}</span>;
}
