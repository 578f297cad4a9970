import { t, term } from "../link/language.ts";
import { all, mine, one } from "../link/views.ts";
import { openSheet } from "../sheet/open.ts";
import { openDialog } from "../ui/Dialog.tsx";
import { Menu } from "../ui/Menu.tsx";
import { frontTab, labelOf, offered, slot, type Tool } from "../ui/slots.ts";
import { characterTools, tableActions, toolsIn } from "../ui/tools.ts";

export function openTime(): void {
  openDialog(term("Time"), <Menu tools={toolsIn("Time")} />);
}

export function openPalette(): void {
  const others = all("characters").filter((card) => one("sheets", card.id) && card !== mine.value);
  const searched = others.flatMap(({ id, name }) =>
    [{ label: t("Open the sheet"), run: () => openSheet(id) }, ...characterTools(id)]
      .map((tool: Tool) => ({ ...tool, label: t("{action}: {name}", { action: labelOf(tool), name }), group: name }))
  );
  const tabs = offered(slot("tabs")).map((tab) => ({
    label: t("Go to {tab}", { tab: labelOf(tab) }),
    run: () => frontTab.value = tab.id,
  }));
  const own = mine.value ? characterTools(mine.value.id) : [];
  const tools = [...tableActions(), ...offered(slot("tools")), ...own];
  openDialog(t("Menu"), <Menu tools={tools} searched={[...searched, ...tabs]} />);
}
