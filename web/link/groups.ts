/** The groups of a split party, as this seat knows them. */

import { listed, t } from "./language.ts";
import { one } from "./views.ts";
import type { GroupView } from "../protocol.ts";

export function namesIn(group: GroupView): string {
  const cards = group.members.flatMap((id) => one("characters", id) ?? []);
  return listed(cards.filter(({ role }) => role === "investigator").map(({ name }) => name));
}

export function groupOf(character: string): GroupView | undefined {
  return one("groups")?.groups.find(({ members }) => members.includes(character));
}

/** The group that this seat is in or is turned to, if the party is split. */
export function currentGroup(): GroupView | undefined {
  const view = one("groups");
  return view?.groups.find(({ id }) => id === view.current);
}

/** What to call the choice of everyone, which is one group while the party is split. */
export function everyoneHere(): string {
  const group = currentGroup()?.name;
  return group ? t("Everyone ({group})", { group }) : t("Everyone");
}
