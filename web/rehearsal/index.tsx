import { t } from "../link/language.ts";
import { here, one } from "../link/views.ts";
import { openDialog } from "../ui/Dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import type { PageFeature } from "../ui/slots.ts";
import "./rehearsal.css";

const FightRehearsal = lazy(async () => (await import("./Fight.tsx")).FightRehearsal);
const SanityRehearsal = lazy(async () => (await import("./Sanity.tsx")).SanityRehearsal);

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
