import { signal } from "@preact/signals";
import type { Joined } from "../protocol.ts";

export const hostKey = signal<string | null>(null);

export function sitDown({ table, token }: Joined): void {
  location.assign(`/t/${table}#seat=${token}`);
}
