import { signal } from "@preact/signals";
import { Draft } from "../link/drafts.ts";
import { keepOpen } from "../link/opened.ts";
import { all } from "../link/views.ts";
import type { KeepersPageView } from "../protocol.ts";
import { openRoom } from "../ui/slots.ts";

/** The first page has the same id on every device, so that what two of them begin with is merged. */
export const currentPage = () => new Draft("notebook-page", "first");
export const writing = signal(false);

/** Blank ones too, which are used again. */
export function everyPage(): KeepersPageView[] {
  keepOpen("notebook");
  return all("pages").filter(({ id }) => id !== "house-rules");
}

export function pages(): KeepersPageView[] {
  return everyPage().filter(({ text }) => text.trim());
}

export function openPage(id: string): void {
  currentPage().value = id;
  writing.value = false;
  openRoom("notebook");
}
