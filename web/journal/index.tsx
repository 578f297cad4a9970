import { here } from "../link/views.ts";
import type { PageFeature } from "../ui/slots.ts";
import { ChronicleOffer, openChronicle } from "./Chronicle.tsx";
import { openNewFinding } from "./Giving.tsx";
import { hasUnread, Journal } from "./Journal.tsx";
import { FindingInStory } from "./Paper.tsx";
import "./journal.css";

export const journal: PageFeature = {
  tabs: [{ id: "journal", label: "Journal", View: Journal, news: hasUnread }],
  farewells: [ChronicleOffer],
  lineParts: [FindingInStory],
  tools: [
    {
      label: "New handout or clue",
      hint: "Words or a picture, for everyone or for some.",
      group: "Story",
      run: openNewFinding,
      when: () => here().keeper,
    },
    { label: "Save the chronicle", hint: "Export the story so far, to keep.", group: "Story", run: openChronicle },
  ],
};
