import { here, one } from "../link/views.ts";
import type { WizardView } from "../protocol.ts";

export function myDraft(): WizardView | undefined {
  return one("wizard", here().seat);
}
