import { here, one } from "../link/views.ts";
import { openDialog } from "../ui/Dialog.tsx";
import type { PageFeature } from "../ui/slots.ts";
import { FightRehearsal } from "./Fight.tsx";
import { SanityRehearsal } from "./Sanity.tsx";
import "./rehearsal.css";

export const rehearsal: PageFeature = {
  tools: [{
    label: "Rehearse a fight",
    hint: "Play it a thousand times, and see who wins and who dies.",
    group: "Fight",
    run: () => openDialog("Rehearse a fight", <FightRehearsal />, { wide: true }),
    when: () => here().keeper,
  }, {
    label: "Rehearse the Sanity rolls",
    hint: "Go through the module a thousand times, and see who breaks where.",
    group: "Mind",
    run: () => openDialog("Rehearse the Sanity rolls", <SanityRehearsal />, { wide: true }),
    when: () => one("module") !== undefined,
  }],
};
