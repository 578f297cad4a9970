import { signal } from "@preact/signals";
import { t } from "../link/language.ts";
import { status } from "../link/socket.ts";
import { here } from "../link/views.ts";
import { lazy } from "../ui/lazy.tsx";
import type { PageFeature } from "../ui/slots.ts";
import { lastEnded } from "./sessions.ts";
import "./recap.css";

const Previously = lazy(async () => (await import("./Previously.tsx")).Previously, { quietly: true });

/** The session that had last ended when this page last came back to the table. */
const arrivedAfter = signal(0);
const arrive = () => arrivedAfter.value = lastEnded.peek();
status.subscribe((now) => now === "live" && arrive());
document.addEventListener("visibilitychange", arrive);

/** The Keeper has the draft as the session ends. A player has it on returning, and not while saying good night. */
function Banner() {
  const session = lastEnded.value;
  const due = session > 0 && !here().watching && (here().keeper || session === arrivedAfter.value);
  return due ? <Previously key={session} session={session} /> : null;
}

async function openRecaps(session: number): Promise<void> {
  (await import("./Recaps.tsx")).openRecaps(session);
}

export const recap: PageFeature = {
  banners: [Banner],
  forms: [{ name: "recap", open: async (session) => (await import("./RecapEditor.tsx")).reopenRecap(+session) }],
  searchKinds: [{ kind: "recap", label: t("Previously"), open: (session) => openRecaps(+session) }],
  tools: [{
    label: t("Previously…"),
    hint: t("The recap of each session."),
    group: "Story",
    run: () => openRecaps(lastEnded.value),
    when: () => lastEnded.value > 0,
  }],
};
