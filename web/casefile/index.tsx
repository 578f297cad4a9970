import { t } from "../link/language.ts";
import { lazy } from "../ui/lazy.tsx";
import { openRoom, type PageFeature } from "../ui/slots.ts";
import "./casefile.css";

const CaseFile = lazy(async () => (await import("./CaseFile.tsx")).CaseFile);
const Board = lazy(async () => (await import("./Board.tsx")).Board);

export const caseFile: PageFeature = {
  journalRooms: [
    { id: "case-file", label: t("Case file"), View: CaseFile },
    { id: "board", label: t("Board"), View: Board },
  ],
  forms: [
    { name: "question", open: async (pin) => (await import("./forms.tsx")).openQuestion(pin) },
    { name: "thread", open: async (ends) => (await import("./forms.tsx")).openThread(JSON.parse(ends)) },
  ],
  searchKinds: [{ kind: "pin", label: t("On the board"), open: () => openRoom("board") }],
};
