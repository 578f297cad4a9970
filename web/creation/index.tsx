import { t } from "../link/language.ts";
import { here, mine } from "../link/views.ts";
import { openDialog } from "../ui/Dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import type { PageFeature } from "../ui/slots.ts";
import { attempt } from "../ui/Toast.tsx";
import { myDraft } from "./draft.ts";
import { PrintButton } from "./Printed.tsx";
import "./creation.css";
import "./printed.css";

const Wizard = lazy(async () => (await import("./Wizard.tsx")).Wizard);

async function openWizard(): Promise<void> {
  if (await attempt({ type: "begin-draft" })) openDialog(t("A new investigator"), <Wizard />, { wide: true });
}

const isFree = () => !mine.value || mine.value.lost;

function wizardLabel(): string {
  const draft = myDraft();
  if (!draft) return t("Make an investigator");
  return draft.name ? t("Go on making {name}", { name: draft.name }) : t("Go on making an investigator");
}

export const creation: PageFeature = {
  tools: [
    {
      label: wizardLabel,
      hint: t("Step by step, in about five minutes."),
      group: "Cast",
      when: isFree,
      run: openWizard,
    },
    {
      label: t("Random investigator"),
      hint: t("Complete and ready to play, in one tap."),
      group: "Cast",
      when: () => !here().keeper && isFree(),
      run: () => attempt({ type: "random-character" }),
    },
  ],
  sheetFeet: [PrintButton],
};
