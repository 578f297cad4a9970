/** Which seat this tab sits in: the one in its link, the one that the device holds, or none. */

import { effect, signal, untracked } from "@preact/signals";
import { fromLink, internal, recall, remember, showInAddress, tableId } from "../link/address.ts";
import { Refused, request, requestJson } from "../link/http.ts";
import { inLanguage, t } from "../link/language.ts";
import { connect, status } from "../link/socket.ts";
import { here } from "../link/views.ts";
import type { NamedSeat, SeatToken } from "../protocol.ts";
import { closeDialog } from "../ui/Dialog.tsx";
import { toast } from "../ui/Toast.tsx";
import { offerToHomeScreen } from "./homeScreen.ts";

export const RETRY_MS = 2000;
const HELD = `seat.${tableId}`;
const ANSWERS = ["unauthorised", "moved", "removed", "turned-away", "switched-off", "knocking", "no-table"];

export interface Claim extends NamedSeat {
  token: string;
}

export type Arrival =
  | { at: "table" }
  | { at: "door"; invite: string | null; why?: Refused }
  /** A link is for another seat than the device's, or is somebody's personal link on a device that is new to it. */
  | { at: "choice"; linked: Claim; held?: Claim };

export const arrival = signal<Arrival>({ at: "table" });

let invite = fromLink("invite");
let sitting: { token: string; kept: boolean } | undefined;

/** A seat that is not `kept` is this tab's alone, and leaves the device's own as it is. */
export function sit(token: string, { kept = true } = {}): void {
  sitting = { token, kept };
  if (kept) remember(HELD, token);
  else if (!fromLink("screen")) showInAddress("guest", token);
  arrival.value = { at: "table" };
  connect(token);
}

/** Whose a token is, or why it is nobody's. It waits for a server that cannot say just now. */
export async function check(token: string): Promise<Claim | Refused> {
  while (true) {
    try {
      return { ...await requestJson<NamedSeat>(inLanguage(internal("seat")), token), token };
    } catch (error) {
      if (error instanceof Refused && ANSWERS.includes(error.code)) return error;
      await pause();
    }
  }
}

export async function arrive(): Promise<void> {
  const passing = fromLink("screen") ?? fromLink("guest");
  if (passing) return sit(passing, { kept: false });
  const [link, own] = [fromLink("seat") ?? fromLink("me"), recall(HELD) ?? await fromCookie()];
  if (link && link !== own) return await follow(link, own);
  if (own) sit(own);
  else arrival.value = { at: "door", invite };
}

/** Nothing that the device holds is given up before the link has been checked, or without asking. */
async function follow(link: string, own: string | null): Promise<void> {
  const [linked, checked] = await Promise.all([check(link), own ? check(own) : undefined]);
  const held = checked instanceof Refused ? undefined : checked;
  if (linked instanceof Refused) {
    if (!held) return await keptOut(linked, () => follow(link, own));
    toast(t("That link no longer works. You are here as {name}, as before.", { name: held.name }));
    sit(held.token);
  } else if (held ? held.id !== linked.id : fromLink("me")) arrival.value = { at: "choice", linked, held };
  else sit(link);
}

/** A table that is gone may be restored, so the page keeps looking. */
async function keptOut(why: Refused, again: () => Promise<void>): Promise<void> {
  closeDialog();
  arrival.value = { at: "door", invite, why };
  if (why.code === "no-table") await pause().then(again);
}

async function askWhy(): Promise<void> {
  const { token, kept } = sitting!;
  const found = await check(token);
  if (found instanceof Refused) await keptOut(found, askWhy);
  else await pause().then(() => sit(token, { kept }));
}

async function fromCookie(): Promise<string | null> {
  const answer: SeatToken | null = await fetch(internal("cookie"), { headers: { "X-Requested-With": "fetch" } })
    .then((response) => response.json()).catch(() => null);
  return answer?.token ?? null;
}

/**
 * The invite has done its work, and must not stay on a phone that may be lost. A player's own link takes its place:
 * the address is all that a bookmark keeps, and all that an app's built-in browser hands on to the real one.
 */
function settleIn({ token, kept }: NonNullable<typeof sitting>): void {
  invite = null;
  if (!kept) return;
  showInAddress(here().keeper ? null : "me", token);
  offerToHomeScreen(here().name);
  request(internal("cookie"), token, {}).catch(() => {/* It is only a spare, and is set at every visit. */});
}

let settled: typeof sitting;
effect(() => {
  if (status.value === "shut-out") untracked(askWhy);
  else if (status.value === "live" && sitting !== settled) untracked(() => settleIn(settled = sitting!));
});

function pause(): Promise<void> {
  return new Promise((done) => setTimeout(done, RETRY_MS));
}
