import { t } from "../link/language.ts";
import type { PageFeature } from "../ui/slots.ts";
import { hasLibrary, openLibrary } from "./open.tsx";
import "./library.css";

export const library: PageFeature = {
  tools: [
    {
      label: t("Library"),
      hint: t("Copy characters, modules, spells, tomes, sounds and settings from your other tables."),
      run: () => openLibrary(),
      when: hasLibrary,
    },
    {
      label: t("From another table"),
      hint: t("A copy of one of its characters."),
      group: "Cast",
      run: () => openLibrary("character"),
      when: hasLibrary,
    },
  ],
};
