import { t } from "../link/language.ts";
import { toast } from "./Toast.tsx";

/** Copy a field's text. It is done by selecting it, because navigator.clipboard is withheld over plain HTTP. */
export function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): void {
  field.select();
  toast(document.execCommand("copy") ? t("Copied.") : t("It is selected. Copy it from there."));
}
