import { t } from "../link/language.ts";
import { here, one } from "../link/views.ts";
import { openSheet } from "../sheet/open.ts";
import { openRoom, type PageFeature } from "../ui/slots.ts";
import { ChronicleOffer, openChronicle } from "./Chronicle.tsx";
import { HandoutInStory } from "./Handout.tsx";
import { hasUnread, Journal } from "./Journal.tsx";
import { editHandout, openNewHandout } from "./Sharing.tsx";
import "./journal.css";

export const journal: PageFeature = {
  tabs: [{ id: "journal", label: t("Journal"), View: Journal, news: hasUnread }],
  searchKinds: [
    { kind: "clue", label: t("Clues"), open: () => openRoom("clues") },
    { kind: "handout", label: t("Handouts"), open: () => openRoom("clues") },
    { kind: "party-notes", label: t("Party notes"), open: () => openRoom("party-notes") },
    { kind: "note", label: t("Private notes"), open: (id) => openSheet(one("overviews", id) ? id : "") },
  ],
  forms: [{ name: "handout", open: (id) => id ? editHandout(id) : openNewHandout() }],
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
