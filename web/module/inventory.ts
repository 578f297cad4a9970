/** Everything in a module that can be played, by kind. */

import { t } from "../link/language.ts";
import type { Module, ModuleCard, Section, TextSpan } from "../protocol.ts";

type Block = Section["blocks"][number];

export interface Find {
  label: string;
  section: Section;
  card?: string;
  words?: string[];
  picture?: string;
}

function* walk(blocks: Block[]): Generator<Block> {
  for (const block of blocks) {
    yield block;
    if ("blocks" in block) yield* walk(block.blocks);
    if (block.type === "listing") yield* walk(block.items.flat());
  }
}

function spansOf(block: Block): TextSpan[] {
  if (block.type === "paragraph") return block.spans;
  return block.type === "grid" ? block.rows.flat(2) : block.type === "module-card" ? block.ways : [];
}

function opening(card: ModuleCard): string {
  const words = [...walk(card.blocks)].flatMap(spansOf).map((span) => span.text).join("");
  return words.length > 70 ? `${words.slice(0, 70)}…` : words;
}

export const KINDS = {
  sections: t("Sections", { context: "of a module" }),
  passages: t("Read-aloud passages"),
  handouts: t("Handouts and clues"),
  npcs: t("NPCs"),
  works: t("Spells and tomes"),
  pictures: t("Pictures"),
  rolls: t("Rolls"),
  scenes: t("Scenes and maps"),
  endings: t("Endings"),
};
export type Kind = keyof typeof KINDS;

export function inventory({ sections, cards }: Module): Record<Kind, Find[]> {
  const byId = new Map(sections.map((section) => [section.id, section]));
  const ofKind = (...kinds: ModuleCard["kind"][]) =>
    Object.values(cards).filter((card) => kinds.includes(card.kind)).map((card) => ({
      label: card.kind === "read-aloud" ? opening(card) : card.title,
      section: byId.get(card.section)!,
      card: card.id,
    }));
  const inBlocks = (find: (block: Block) => Omit<Find, "section">[]) =>
    sections.flatMap((section) => [...walk(section.blocks)].flatMap(find).map((each) => ({ ...each, section })));
  return {
    sections: sections.map((section) => ({ label: section.title, section })),
    passages: ofKind("read-aloud"),
    handouts: ofKind("handout", "clue"),
    npcs: sections.flatMap((section) =>
      section.npcs.map(({ id, sheet }) => ({ label: sheet.name, section, card: `npc/${id}` }))
    ),
    works: sections.flatMap((section) => section.works.map(({ id, name }) => ({ label: name, section, card: id }))),
    pictures: inBlocks((block) =>
      block.type === "figure" && block.picture ? [{ label: block.caption, picture: block.picture }] : []
    ),
    rolls: inBlocks((block) =>
      spansOf(block).filter(({ does }) => does?.type.startsWith("live-")).map(({ text }) => ({
        label: text,
        words: [text],
      }))
    ),
    scenes: ofKind("scene", "map"),
    endings: ofKind("ending"),
  };
}
