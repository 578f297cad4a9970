import { recall } from "../link/address.ts";
import { t } from "../link/language.ts";
import { here } from "../link/views.ts";
import type { LibraryOffer } from "../protocol.ts";
import { openDialog } from "../ui/Dialog.tsx";
import { lazy } from "../ui/lazy.tsx";

const Library = lazy(async () => (await import("./Library.tsx")).Library);

/** Only the host's own browser has the key. */
export function hasLibrary(): boolean {
  return here().keeper && Boolean(recall("host"));
}

export function openLibrary(kind?: LibraryOffer["kind"]): void {
  openDialog(t("Copy from your other tables"), <Library first={kind} />, { wide: true });
}
