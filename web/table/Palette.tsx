import { all, mine, one } from "../link/views.ts";
import { openSheet } from "../sheet/open.ts";
import { openDialog } from "../ui/Dialog.tsx";
import { t, term } from "../ui/language.ts";
import { Menu, toolFor } from "../ui/Menu.tsx";
import { frontTab, labelOf, offered, slot, type Tool } from "../ui/slots.ts";

function tableActions(): Tool[] {
  return one("actions")?.actions.map((action) => toolFor(action)) ?? [];
}

export function toolsIn(group: string): Tool[] {
  return [...offered(slot("tools")), ...tableActions()].filter((tool) => tool.group === group);
}

export function characterTools(id: string): Tool[] {
  const panels = one("sheets", id)?.panels.flatMap((panel) => panel.actions ?? []) ?? [];
  return [...one("moves", id)?.actions ?? [], ...panels].map((action) => toolFor(action, one("characters", id)?.name));
}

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
