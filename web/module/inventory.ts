/** Everything in a module that can be played, by kind. */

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

export function inventory({ sections, cards }: Module): Record<string, Find[]> {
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
    Sections: sections.map((section) => ({ label: section.title, section })),
    "Read-aloud passages": ofKind("read-aloud"),
    "Handouts and clues": ofKind("handout", "clue"),
    NPCs: sections.flatMap((section) =>
      section.npcs.map(({ id, sheet }) => ({ label: sheet.name, section, card: `npc/${id}` }))
    ),
    Pictures: inBlocks((block) =>
      block.type === "figure" && block.picture ? [{ label: block.caption, picture: block.picture }] : []
    ),
    Rolls: inBlocks((block) =>
      spansOf(block).filter(({ does }) => does?.type.startsWith("live-")).map(({ text }) => ({
        label: text,
        words: [text],
      }))
    ),
    "Scenes and maps": ofKind("scene", "map"),
    Endings: ofKind("ending"),
  };
}
