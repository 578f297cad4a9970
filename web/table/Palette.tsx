import { t, term } from "../link/language.ts";
import { all, mine, one } from "../link/views.ts";
import type { CharacterCard } from "../protocol.ts";
import { openSheet } from "../sheet/open.ts";
import { openDialog } from "../ui/Dialog.tsx";
import { Menu } from "../ui/Menu.tsx";
import { frontTab, labelOf, offered, slot, type Tool } from "../ui/slots.ts";
import { characterTools, tableActions, toolsIn } from "../ui/tools.ts";

export function openTime(): void {
  openDialog(term("Time"), <Menu tools={toolsIn("Time")} />);
}

/** Each needs its sheet, so at a large table those whose names were typed come first. */
const MOST_SEARCHED = 12;

function othersTools(words: string[]): Tool[] {
  const others = all("characters").filter((card) => one("overviews", card.id) && card !== mine.value);
  const rank = ({ name, role }: CharacterCard) =>
    2 * words.filter((word) => name.toLowerCase().includes(word)).length + +(role === "investigator");
  const searched = others.toSorted((one, other) => rank(other) - rank(one)).slice(0, MOST_SEARCHED);
  return others.filter((card) => searched.includes(card)).flatMap(({ id, name }) =>
    [{ label: t("Open the sheet"), run: () => openSheet(id) }, ...characterTools(id)]
      .map((tool: Tool) => ({ ...tool, label: t("{action}: {name}", { action: labelOf(tool), name }), group: name }))
  );
}

export function openPalette(): void {
  const tabs = offered(slot("tabs")).map((tab) => ({
    label: t("Go to {tab}", { tab: labelOf(tab) }),
    run: () => frontTab.value = tab.id,
  }));
  const own = mine.value ? characterTools(mine.value.id) : [];
  const tools = [...tableActions(), ...offered(slot("tools")), ...own];
  openDialog(t("Menu"), <Menu tools={tools} searched={(words) => [...othersTools(words), ...tabs]} />);
}
