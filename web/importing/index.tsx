import { t } from "../link/language.ts";
import { here, one } from "../link/views.ts";
import { openDialog } from "../ui/Dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import type { PageFeature } from "../ui/slots.ts";
import { ExportButton } from "./Export.tsx";
import "./importing.css";

const Import = lazy(async () => (await import("./Import.tsx")).Import);

const label = () => here().keeper ? t("Import characters") : t("Import a character");
const openImport = () => openDialog(label(), <Import />, { wide: true, form: ["import"] });

export const importing: PageFeature = {
  forms: [{ name: "import", open: openImport }],
  tools: [{
    label,
    hint: t("Paste a stat block or a .st line, or drop a file from another tool."),
    group: "Cast",
    run: openImport,
    when: () => here().keeper || one("candidates") !== undefined,
  }],
  sheetParts: [ExportButton],
};
