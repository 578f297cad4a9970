/** A form that is being typed in when the page reloads is opened again. Its drafts hold the words. */

import { tableId } from "../link/address.ts";
import { one } from "../link/views.ts";
import { slot } from "./slots.ts";

/** The name of one of the features' `forms`, and what it is opened with. */
export type FormAddress = [name: string, subject?: string];

// The tab's own storage, so that the form does not open in another, or next week.
const key = () => `lanthorn.form.${tableId}.${one("table")?.seat}`;

export function noteOpenForm(form: FormAddress | undefined): void {
  try {
    if (form) sessionStorage.setItem(key(), JSON.stringify(form));
    else sessionStorage.removeItem(key());
  } catch { /* Storage is switched off. */ }
}

export async function reopenForm(): Promise<void> {
  const noted = notedForm();
  if (!noted) return;
  noteOpenForm(undefined); // One that throws is not tried again.
  await slot("forms").find(({ name }) => name === noted[0])?.open(noted[1] ?? "");
  noteOpenForm(noted);
}

function notedForm(): FormAddress | null {
  try {
    return JSON.parse(sessionStorage.getItem(key()) ?? "null");
  } catch {
    return null;
  }
}
