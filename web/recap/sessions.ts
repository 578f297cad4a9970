import { computed } from "@preact/signals";
import { one } from "../link/views.ts";

/** The number of the last session that has ended, or 0. */
export const lastEnded = computed(() => (one("clock")?.session ?? 1) - 1);
