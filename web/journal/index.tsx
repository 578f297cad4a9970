import { t } from "../link/language.ts";
import { here } from "../link/views.ts";
import type { PageFeature } from "../ui/slots.ts";
import { ChronicleOffer, openChronicle } from "./Chronicle.tsx";
import { HandoutInStory } from "./Handout.tsx";
import { hasUnread, Journal } from "./Journal.tsx";
import { openNewHandout } from "./Sharing.tsx";
import "./journal.css";

export const journal: PageFeature = {
  tabs: [{ id: "journal", label: t("Journal"), View: Journal, news: hasUnread }],
  farewells: [ChronicleOffer],
  lineParts: [HandoutInStory],
  tools: [
    {
      label: t("New handout or clue"),
      hint: t("Words or a picture, for everyone or for some."),
      group: "Story",
      run: openNewHandout,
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
