/** What each person chooses for their own device. */

import { effect, type Signal, signal } from "@preact/signals";
import { recall, remember } from "../link/address.ts";

function preference(name: string, usual: boolean): Signal<boolean> {
  const value = signal((recall(name) ?? String(usual)) === "true");
  effect(() => remember(name, String(value.value)));
  return value;
}

export const alerts = preference("alerts", true);
/** Whether every roll first asks for the faces of real dice. */
export const realDice = preference("real-dice", false);

const laptop = matchMedia("(min-width: 900px)");
export const wide = signal(laptop.matches);
laptop.addEventListener("change", () => wide.value = laptop.matches);
