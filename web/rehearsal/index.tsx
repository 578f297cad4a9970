import { t } from "../link/language.ts";
import { here, one } from "../link/views.ts";
import { openDialog } from "../ui/Dialog.tsx";
import type { PageFeature } from "../ui/slots.ts";
import { FightRehearsal } from "./Fight.tsx";
import { SanityRehearsal } from "./Sanity.tsx";
import "./rehearsal.css";

export const rehearsal: PageFeature = {
  tools: [{
    label: t("Rehearse a fight"),
    hint: t("Play it a thousand times, and see who wins and who dies."),
    group: "Fight",
    run: () => openDialog(t("Rehearse a fight"), <FightRehearsal />, { wide: true }),
    when: () => here().keeper,
  }, {
    label: t("Rehearse the Sanity rolls"),
    hint: t("Go through the module a thousand times, and see who breaks where."),
    group: "Mind",
    run: () => openDialog(t("Rehearse the Sanity rolls"), <SanityRehearsal />, { wide: true }),
    when: () => one("module") !== undefined,
  }],
};
