import { t, term } from "../link/language.ts";
import { all, mine, one } from "../link/views.ts";
import type { CharacterCard } from "../protocol.ts";
import { Hits, readySearch } from "../search/index.tsx";
import { openSheet } from "../sheet/open.ts";
import { openDialog } from "../ui/Dialog.tsx";
import { Menu } from "../ui/Menu.tsx";
import { enterTab, labelOf, offered, slot, type Tool } from "../ui/slots.ts";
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

/** The words that last led somewhere. The next hit is often wanted too. */
let lastSought = "";

/** One box for all that a seat can do, and all that it may know. */
export function openPalette(typed = ""): void {
  const tabs = offered(slot("tabs")).map((tab) => ({
    label: t("Go to {tab}", { tab: labelOf(tab) }),
    run: () => enterTab(tab.id),
  }));
  const own = mine.value ? characterTools(mine.value.id) : [];
  const again = {
    label: t("Back to the last search"),
    hint: lastSought,
    group: "Search",
    run: () => openPalette(lastSought),
  };
  const tools = [...lastSought && !typed ? [again] : [], ...tableActions(), ...offered(slot("tools")), ...own];
  readySearch();
  openDialog(
    t("Menu"),
    <Menu
      tools={tools}
      typed={typed}
      searched={(words) => [...othersTools(words), ...tabs]}
      below={(words, alone) => <Hits words={words} alone={alone} onOpen={() => lastSought = words} />}
    />,
  );
}
