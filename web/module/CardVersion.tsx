import type { ComponentChildren } from "preact";
import { t } from "../link/language.ts";
import { one } from "../link/views.ts";
import type { Aside, ModuleCard } from "../protocol.ts";
import type { KnownVersion } from "../versions/drafts.ts";
import { asKnown, VersionButton, VersionNote } from "../versions/index.tsx";
import { isPlayed } from "./Card.tsx";
import { wordsFor } from "./Spans.tsx";

type Block = ModuleCard["blocks"][number];

export function isVersion(block: Block): block is Aside {
  return block.type === "aside" && block.version;
}

/** Below a card's text. What the Keeper has made of its second version takes the place of what the author wrote. */
export function CardVersion({ card, draw }: { card: ModuleCard; draw: (blocks: Block[]) => ComponentChildren }) {
  const id = one("module")?.versions[card.id];
  const held = id ? one("versions", id) : undefined;
  const written = card.blocks.find(isVersion);
  const wordsOnly = card.kind === "read-aloud" || card.kind === "ending";
  const missed = !wordsOnly && isPlayed(card);
  return (
    <>
      <VersionNote id={id} />
      {written && !held && (
        <details class="secret" open={!written.folded}>
          <summary>{missed ? t("Second version, not in play") : t("Second version, for whoever is insane")}</summary>
          {written.title.length > 0 && <b dir="auto">{wordsFor(written.title)}</b>}
          {draw(written.blocks)}
        </details>
      )}
      <VersionButton
        title={card.title}
        name={`card.${card.id}`}
        original={wordsIn(card.blocks)}
        old={held ? asKnown(held) : written && asWritten(written)}
        wordsOnly={wordsOnly}
        command={(version) => ({ type: "set-card-version", card: card.id, version })}
        removal={held && (written && held.kind === "card" ? t("Go back to the module’s") : t("Take it away"))}
      />
    </>
  );
}

function asWritten({ title, blocks }: Aside): KnownVersion {
  const picture = blocks.flatMap((block) => block.type === "figure" && !block.secret && block.picture || [])[0] ?? null;
  return { title: wordsFor(title), text: wordsIn(blocks), picture, believers: null };
}

function wordsIn(blocks: Block[]): string {
  const words = (block: Block): string => {
    if (block.type === "quote") return wordsIn(block.blocks);
    if (block.type === "listing") return wordsIn(block.items.flat());
    return block.type === "paragraph" ? wordsFor(block.spans) : "";
  };
  return blocks.map(words).filter(Boolean).join("\n\n");
}
