import { t } from "../link/language.ts";
import { here, mine } from "../link/views.ts";
import type { PageFeature } from "../ui/slots.ts";
import { attempt } from "../ui/Toast.tsx";
import { PrintButton } from "./Printed.tsx";
import { myDraft, openWizard } from "./Wizard.tsx";
import "./creation.css";
import "./printed.css";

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
