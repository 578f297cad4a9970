import { ask } from "../link/socket.ts";
import { lazy } from "../ui/lazy.tsx";
import "./search.css";

export const Hits = lazy(async () => (await import("./Hits.tsx")).Hits);

/** Have the server read this seat's story while its first word is being typed. */
export function readySearch(): void {
  ask({ type: "search", words: "" }).catch(() => {}); // The search itself will say what is wrong.
}
