/** How loud the table's sound is here. It is kept by seat, as one browser may hold the Keeper and the shared screen. */

import { computed, signal } from "@preact/signals";
import { recall, remember } from "../link/address.ts";
import { one } from "../link/views.ts";

const USUAL = 0.8;

const key = computed(() => `volume.${one("table")?.seat}`);
const chosen = signal<number | undefined>(undefined);

/** From 0 to 1. */
export const volume = computed(() => chosen.value ?? Number(recall(key.value) ?? USUAL));

export function setVolume(level: number): void {
  chosen.value = level;
  remember(key.value, String(level));
}
