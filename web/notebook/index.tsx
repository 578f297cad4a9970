import { t } from "../link/language.ts";
import { here } from "../link/views.ts";
import { lazy } from "../ui/lazy.tsx";
import type { PageFeature } from "../ui/slots.ts";
import { openPage, pages } from "./pages.ts";
import "./notebook.css";

const Notebook = lazy(async () => (await import("./Notebook.tsx")).Notebook);
const Mentions = lazy(async () => (await import("./Mentions.tsx")).Mentions);

export const notebook: PageFeature = {
  journalRooms: [{ id: "notebook", label: t("Notebook"), View: Notebook, when: () => here().keeper }],
  searchKinds: [{ kind: "notebook", label: t("Notebook"), open: openPage }],
  sheetParts: [({ id }) => here().keeper && pages().length > 0 ? <Mentions id={id} /> : null],
};
