import { signal } from "@preact/signals";
import { remember } from "../link/address.ts";
import { requestJson } from "../link/http.ts";
import { inLanguage } from "../link/language.ts";
import type { Joined, Lobby } from "../protocol.ts";

export const hostKey = signal<string | null>(null);
export const lobby = signal<Lobby | "locked" | null>(null);

export async function enter(key: string | null): Promise<void> {
  lobby.value = await requestJson<Lobby>(inLanguage("/internal/lobby"), key);
  remember("host", hostKey.value = key);
}

export function sitDown({ table, token }: Joined): void {
  location.assign(`/t/${table}#seat=${token}`);
}
