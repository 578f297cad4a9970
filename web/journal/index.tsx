import { here } from "../link/views.ts";
import type { PageFeature } from "../ui/slots.ts";
import { ChronicleOffer, openChronicle } from "./Chronicle.tsx";
import { openNewFinding } from "./Giving.tsx";
import { hasUnread, Journal } from "./Journal.tsx";
import { FindingInStory } from "./Paper.tsx";
import { t } from "../ui/language.ts";
import "./journal.css";

export const journal: PageFeature = {
  tabs: [{ id: "journal", label: t("Journal"), View: Journal, news: hasUnread }],
  farewells: [ChronicleOffer],
  lineParts: [FindingInStory],
  tools: [
    {
      label: t("New handout or clue"),
      hint: t("Words or a picture, for everyone or for some."),
      group: "Story",
      run: openNewFinding,
      when: () => here().keeper,
    },
    {
      label: t("Save the chronicle"),
      hint: t("Export the story so far, to keep."),
      group: "Story",
      run: openChronicle,
    },
  ],
};
