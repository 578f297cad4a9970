import { here, mine } from "../link/views.ts";
import type { PageFeature } from "../ui/slots.ts";
import { attempt } from "../ui/Toast.tsx";
import { PrintButton } from "./Printed.tsx";
import { myDraft, openWizard } from "./Wizard.tsx";
import "./creation.css";
import "./printed.css";

const isFree = () => !mine.value || mine.value.lost;

export const creation: PageFeature = {
  tools: [
    {
      label: () => myDraft() ? `Go on making ${myDraft()!.name || "an investigator"}` : "Make an investigator",
      hint: "Step by step, in about five minutes.",
      group: "Cast",
      when: isFree,
      run: openWizard,
    },
    {
      label: "Random investigator",
      hint: "Complete and ready to play, in one tap.",
      group: "Cast",
      when: () => !here().keeper && isFree(),
      run: () => attempt({ type: "random-character" }),
    },
  ],
  sheetParts: [PrintButton],
};
