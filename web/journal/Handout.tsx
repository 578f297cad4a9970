import { useLayoutEffect } from "preact/hooks";
import { t } from "../link/language.ts";
import { all, here, one } from "../link/views.ts";
import type { HandoutView, LogItem, TextSpan } from "../protocol.ts";
import { Viewport } from "../scenes/Viewport.tsx";
import { closeDialog, openDialog } from "../ui/Dialog.tsx";
import { Picture } from "../ui/Picture.tsx";

/** A handout is a sheet of paper, and a clue an index card. */
export function Handout({ handout: { kind, title, blocks } }: { handout: HandoutView }) {
  return (
    <article class={`leaf leaf-${kind}`} aria-label={title}>
      <h2>
        <bdi>{title}</bdi>
      </h2>
      <Passage blocks={blocks} title={title} />
    </article>
  );
}

/** Under the line that tells of it, for as long as the reader has it. */
export function HandoutInStory({ item }: { item: LogItem }) {
  const handout = item.line.about && !item.undone ? one("findings", item.line.about) : undefined;
  return handout ? <Handout handout={handout} /> : null;
}

function Passage({ blocks, title }: { blocks: HandoutView["blocks"]; title: string }) {
  const drawn = blocks.map((block, place) => {
    switch (block.type) {
      case "paragraph":
        return <p key={place} dir="auto">{words(block.spans)}</p>;
      case "code":
        return <pre key={place}>{block.text}</pre>;
      case "divider":
        return <hr key={place} />;
      case "figure":
        return <HandoutPicture key={place} picture={block.picture!} title={title} />;
      case "quote":
        return (
          <blockquote key={place}>
            <Passage blocks={block.blocks} title={title} />
          </blockquote>
        );
      case "listing": {
        const items = block.items.map((item, number) => (
          <li key={number}>
            <Passage blocks={item} title={title} />
          </li>
        ));
        return block.start === null ? <ul key={place}>{items}</ul> : <ol key={place} start={block.start}>{items}</ol>;
      }
      case "grid": {
        const cells = (row: TextSpan[][]) => row.map((cell, column) => <td key={column}>{words(cell)}</td>);
        return (
          <table key={place}>
            <tbody>{block.rows.map((row, line) => <tr key={line}>{cells(row)}</tr>)}</tbody>
          </table>
        );
      }
    }
  });
  return <>{drawn}</>;
}

function words(spans: TextSpan[]) {
  return spans.map(({ text, styles }, place) => <span key={place} class={styles?.join(" ")}>{text}</span>);
}

function HandoutPicture({ picture, title }: { picture: string; title: string }) {
  const enlarge = () => openDialog(title, <Enlarged picture={picture} title={title} />, { wide: true });
  return (
    <button type="button" class="plate" aria-label={t("Look closely at {title}", { title })} onClick={enlarge}>
      <Picture name={picture} alt="" />
    </button>
  );
}

/** It closes when the picture is taken back. */
function Enlarged({ picture, title }: { picture: string; title: string }) {
  const held = here().keeper || all("findings").some(({ blocks }) => hasPicture(blocks, picture));
  useLayoutEffect(() => {
    if (!held) closeDialog();
  }, [held]);
  return <div class="enlarged">{held && <Viewport picture={picture} title={title} />}</div>;
}

function hasPicture(blocks: HandoutView["blocks"], picture: string): boolean {
  return blocks.some((block) => {
    if (block.type === "quote") return hasPicture(block.blocks, picture);
    if (block.type === "listing") return hasPicture(block.items.flat(), picture);
    return block.type === "figure" && block.picture === picture;
  });
}
