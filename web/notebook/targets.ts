/** What a `[[link]]` in the notebook can lead to. A link holds a name, so it is as readable as the rest of the text. */

import { t } from "../link/language.ts";
import { all, one } from "../link/views.ts";
import { book, goTo } from "../module/book.ts";
import { openSheet } from "../sheet/open.ts";
import { bringIntoView } from "../ui/places.ts";
import { frontTab, openRoom } from "../ui/slots.ts";
import { openPage, pages } from "./pages.ts";

export interface Target {
  /** As it is written between the brackets. A section's begins with #, as in a module. */
  name: string;
  kind: string;
  open: () => void;
}

export function folded(name: string): string {
  return name.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").replaceAll("’", "'").trim().toLowerCase();
}

/** With the true one first, for somebody who is masked. */
export function namesOf(character: string): string[] {
  return [one("masks", character)?.name, one("characters", character)?.name].filter((name) => name !== undefined);
}

/** Of several that have one name, the first is meant: so a person at the table comes before their stat block. */
export function targets(): Target[] {
  const sections = book.value?.sections ?? [];
  const read = (section: string, card?: string) => () => (frontTab.value = "module", goTo(section, { card }));
  const found = [
    ...all("characters").flatMap(({ id }) =>
      namesOf(id).map((name) => ({ name, kind: t("Person"), open: () => openSheet(id) }))
    ),
    ...sections.flatMap(({ id, npcs }) =>
      npcs.map((npc) => ({ name: npc.sheet.name, kind: t("Person"), open: read(id, `npc/${npc.id}`) }))
    ),
    ...pages().map(({ id, title }) => ({ name: title, kind: t("Notebook"), open: () => openPage(id) })),
    ...sections.map(({ id, title }) => ({ name: `#${title}`, kind: t("Section"), open: read(id) })),
    ...all("extras").filter(({ name }) => !sections.some(({ title }) => title === name)).map(({ name }) => (
      { name, kind: t("Person"), open: () => (openRoom("case-file"), bringIntoView(`filed:${name}`)) }
    )),
  ];
  const byName = new Map<string, Target>();
  for (const target of found) {
    const name = target.name.replace(/[\[\]|]/g, "");
    if (!byName.has(folded(name))) byName.set(folded(name), { ...target, name });
  }
  return [...byName.values()];
}

/** `Name`, or `Name|other words`. */
export function readLink(inner: string): { name: string; words: string } {
  const [name = "", words = name.replace(/^#/, "")] = inner.split("|");
  return { name: folded(name), words };
}
