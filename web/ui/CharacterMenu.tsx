import { one } from "../link/views.ts";
import { Menu } from "./Menu.tsx";
import type { Tool } from "./slots.ts";
import { characterTools } from "./tools.ts";

/** What can be done with a character, whose sheet may have yet to arrive. */
export function CharacterMenu({ id, tools = characterTools }: { id: string; tools?: (id: string) => Tool[] }) {
  const waiting = !one("moves", id) && Boolean(one("overviews", id));
  return <Menu tools={waiting ? [] : tools(id)} waiting={waiting} />;
}
