import { t } from "../link/language.ts";
import { here } from "../link/views.ts";
import { lazy } from "../ui/lazy.tsx";
import { enterTab, frontTab, type PageFeature } from "../ui/slots.ts";
import { book, goTo, subTab, unfoundClues } from "./book.ts";
import { takeDrops } from "./dropping.ts";
import "./module.css";

takeDrops();

const ModulePane = lazy(async () => (await import("./ModulePane.tsx")).ModulePane);

const opens = (name: typeof subTab.value) => () => {
  enterTab("module");
  subTab.value = name;
};

const hasLostClue = () => unfoundClues().some(({ warns }) => warns);

function openSection(section: string, words: string[]): void {
  frontTab.value = "module";
  goTo(section, { words });
}

export const module: PageFeature = {
  tabs: [{ id: "module", label: t("Module"), View: ModulePane, when: () => here().keeper, news: hasLostClue }],
  searchKinds: [{ kind: "module", label: t("Module"), open: openSection }],
  tools: [
    { label: t("Load a module"), group: "Story", run: opens("shelf"), when: () => here().keeper },
    { label: t("What was found in the module"), group: "Story", run: opens("report"), when: () => Boolean(book.value) },
    { label: t("Events and unfound clues"), group: "Story", run: opens("progress"), when: () => Boolean(book.value) },
  ],
};
