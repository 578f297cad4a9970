import type { CharacterCard, SheetView } from "../protocol.ts";

export interface SheetProps {
  card: CharacterCard;
  sheet: SheetView;
}
