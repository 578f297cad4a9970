import { computed, signal } from "@preact/signals";
import { mine, one } from "../link/views.ts";
import { frontTab } from "../ui/slots.ts";

const picked = signal("");

/** The character whose sheet is open. A player's is their current investigator's. */
export const opened = computed(() => mine.value ?? one("characters", picked.value));

export function openSheet(id: string): void {
  picked.value = id;
  frontTab.value = "sheet";
}
