import { computed, effect, signal } from "@preact/signals";
import { mine, one } from "../link/views.ts";
import { enterTab } from "../ui/slots.ts";

const picked = signal("");

/** The character whose sheet is open: one that the viewer has picked and may read, or else their investigator. */
export const opened = computed(() => one("overviews", picked.value) ? one("characters", picked.value) : mine.value);

// A player's sheet follows whom they play.
const playing = computed(() => mine.value?.id);
effect(() => {
  if (playing.value) picked.value = playing.value;
});

export function openSheet(id: string): void {
  picked.value = id;
  enterTab("sheet");
}
