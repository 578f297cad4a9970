/** A command names the state that it was aimed at, so that the table can refuse one that something has overtaken. */

import type { Command, MomentsView } from "../protocol.ts";
import { one } from "./views.ts";

type Seen = Record<string, MomentsView["marks"]>;

/** The marks that are on screen now for the characters whom a command names. */
export function marksFor(command: Command): Seen {
  const { character, characters = [] } = command as { character?: string; characters?: string[] };
  return marksOf([character ?? "", ...characters]);
}

/**
 * With the table's marks as they are now, and the group that the Keeper is turned to.
 * Any that the command has already are kept.
 */
export function aimed(command: Command): Command {
  const { seen } = command as { seen?: Seen };
  const in_group = one("table")?.keeper ? one("groups")?.current : undefined;
  return { in_group, ...command, seen: { ...marksOf(["table"]), ...marksFor(command), ...seen } };
}

function marksOf(ids: string[]): Seen {
  return Object.fromEntries(ids.flatMap((id) => {
    const view = one("moments", id);
    return view ? [[id, view.marks]] : [];
  }));
}
