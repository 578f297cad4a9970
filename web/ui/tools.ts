/** What a seat can do now, for any menu to list. */

import { one } from "../link/views.ts";
import { toolFor } from "./Menu.tsx";
import { offered, slot, type Tool } from "./slots.ts";

export function tableActions(): Tool[] {
  return one("actions")?.actions.map((action) => toolFor(action)) ?? [];
}

export function toolsIn(group: string): Tool[] {
  return [...offered(slot("tools")), ...tableActions()].filter((tool) => tool.group === group);
}

export function characterTools(id: string): Tool[] {
  const panels = one("sheets", id)?.panels.flatMap((panel) => panel.actions ?? []) ?? [];
  return [...one("moves", id)?.actions ?? [], ...panels].map((action) => toolFor(action, one("characters", id)?.name));
}
