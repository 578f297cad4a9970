import { t } from "../link/language.ts";
import { here, one } from "../link/views.ts";
import { openLastMention } from "../story/opening.ts";
import type { PageFeature } from "../ui/slots.ts";
import { Candidates } from "./Candidates.tsx";
import { opened, openSheet } from "./open.ts";
import { OwnCharacters } from "./OwnCharacters.tsx";
import { Sheet } from "./Sheet.tsx";
import "./sheet.css";

export const sheet: PageFeature = {
  tabs: [{ id: "sheet", label: t("Sheet"), View: SheetPane }],
  searchKinds: [{ kind: "person", label: t("People"), open: openPerson }],
};

function openPerson(id: string): void {
  if (one("overviews", id)) openSheet(id);
  else openLastMention(one("characters", id)?.name ?? "");
}

function SheetPane() {
  const card = opened.value;
  const view = card && one("sheets", card.id);
  return (
    <>
      <Candidates />
      <OwnCharacters />
      {card && view && <Sheet key={card.id} card={card} sheet={view} />}
      {card && !view && <p class="empty">{t("Opening…")}</p>}
      {!card && here().keeper && <p class="empty">{t("Choose somebody in the party to open their sheet.")}</p>}
    </>
  );
}
