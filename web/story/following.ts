import { signal } from "@preact/signals";

/** Whether the reader is at the end of the story, and so is kept there. */
export const following = signal(true);
