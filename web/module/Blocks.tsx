/** A module's blocks as the Keeper reads them. */

import { t } from "../link/language.ts";
import type { Action, ModuleCard, ParagraphBlock, Section, TableBlock, TextSpan } from "../protocol.ts";
import { ActionButton, perform } from "../ui/Action.tsx";
import { slot } from "../ui/slots.ts";
import { book, goTo, sections } from "./book.ts";
import { Card } from "./Card.tsx";
import { Cue } from "./Cue.tsx";
import { CardVersion, isVersion } from "./CardVersion.tsx";
import { Illustration, TITLE } from "./Illustration.tsx";
import { Spans, wordsFor } from "./Spans.tsx";

type Block = Section["blocks"][number];

interface BlockOptions {
  /** Whether unmarked paragraphs and pictures here get buttons that give them to the players. */
  loose?: boolean;
  /** Text that is borrowed from elsewhere borrows no more, or two passages could show each other for ever. */
  embedded?: boolean;
}

export function Blocks({ blocks, ...options }: { blocks: Block[] } & BlockOptions) {
  const drawn = blocks.map((block, place) => <OneBlock key={place} block={block} {...options} />);
  return options.embedded ? <div data-borrowed>{drawn}</div> : <>{drawn}</>;
}

function OneBlock({ block, ...options }: { block: Block } & BlockOptions) {
  const { loose, embedded } = options;
  switch (block.type) {
    case "paragraph":
      return (
        <p data-words dir="auto">
          <Spans spans={block.spans} />
          {loose && <ReadOut paragraph={block} />}
        </p>
      );
    case "module-card":
      return <CardWithText card={block} embedded={embedded} />;
    case "figure":
      return <Illustration figure={block} loose={loose} />;
    case "sound-cue":
      return <Cue cue={block} />;
    case "code":
      return <pre>{block.text}</pre>;
    case "divider":
      return <hr />;
    case "quote":
      return (
        <blockquote>
          <Blocks blocks={block.blocks} {...options} />
          {loose && <HandOut blocks={block.blocks} />}
        </blockquote>
      );
    case "listing": {
      const items = block.items.map((item, place) => (
        <li key={place}>
          <Blocks blocks={item} {...options} />
        </li>
      ));
      return block.start === null ? <ul>{items}</ul> : <ol start={block.start}>{items}</ol>;
    }
    case "grid":
      return <Table grid={block} />;
    case "aside":
      return (
        <details class={block.secret ? "secret" : ""} open={!block.folded}>
          <summary>{block.title.map((span) => span.text).join("") || t("Keeper’s notes")}</summary>
          <Blocks blocks={block.blocks} embedded={embedded} loose={loose && !block.secret} />
          {slot("asideParts").map((Part, place) => <Part key={place} aside={block} />)}
        </details>
      );
    case "embed": {
      const section = sections.value.get(block.section);
      if (!section) return null;
      return (
        <blockquote>
          <button type="button" class="plain small" onClick={() => goTo(section.id)}>{section.title} →</button>
          {!embedded && <Blocks blocks={section.blocks} embedded />}
        </blockquote>
      );
    }
  }
}

function CardWithText({ card, embedded }: { card: ModuleCard; embedded?: boolean }) {
  const borrows = !card.blocks.length && !embedded;
  const { blocks } = borrows ? book.value?.cards[card.id] ?? card : card;
  return (
    <Card card={card}>
      <Blocks blocks={blocks.filter((block) => !isVersion(block))} embedded={embedded || borrows} />
      {card.kind !== "event" && blocks.length > 0 && (
        <CardVersion
          card={{ ...card, blocks }}
          draw={(inner) => <Blocks blocks={inner} embedded={embedded || borrows} />}
        />
      )}
    </Card>
  );
}

function Table({ grid: { rows: [header = [], ...rows], dice, id = "" } }: { grid: TableBlock }) {
  const cells = (Cell: "th" | "td", row: TextSpan[][]) =>
    row.map((cell, place) => (
      <Cell key={place}>
        <Spans spans={cell} />
      </Cell>
    ));
  const roll = (label: string, secret: boolean): Action => ({
    label,
    command: { type: "roll-on-table", table: id, secret },
    rolls: true,
  });
  return (
    <>
      <table>
        <thead>
          <tr>{cells("th", header)}</tr>
        </thead>
        <tbody>{rows.map((row, number) => <tr key={number}>{cells("td", row)}</tr>)}</tbody>
      </table>
      {dice && (
        <div class="row module-table-roll">
          <ActionButton action={roll(t("Roll {dice} in secret", { dice }), true)} kind="small" />
          <ActionButton action={roll(t("Roll {dice} in the open", { dice }), false)} kind="small" />
        </div>
      )}
    </>
  );
}

/** Unmarked prose may hold a spoiler, so it is put before the Keeper to trim first. */
function ReadOut({ paragraph }: { paragraph: ParagraphBlock }) {
  const text = wordsFor(paragraph.spans);
  const read = () =>
    perform({
      label: t("Read aloud"),
      command: { type: "speak", text, voice: "narration" },
      fields: [{ type: "words", name: "text", label: t("Trim whatever they should not hear"), long: true }],
    });
  return text
    ? (
      <button
        type="button"
        class="read-out"
        title={t("Read aloud…")}
        aria-label={t("Read this aloud")}
        onClick={read}
      />
    )
    : null;
}

/** In notes that mark nothing, a plain quotation is most often a letter or a page. */
function HandOut({ blocks }: { blocks: Block[] }) {
  const text = blocks.flatMap((block) => block.type === "paragraph" ? wordsFor(block.spans) || [] : []).join("\n\n");
  const action: Action = {
    label: t("Hand it out"),
    command: { type: "make-finding", title: t("A handout", { context: "its title" }), text },
    fields: [TITLE, { type: "words", name: "text", label: t("Text"), long: true }],
  };
  return text ? <ActionButton action={action} kind="small plain" /> : null; // plain: classes
}
