/** Notes as they are read: `# headings`, `**bold**` and `[[links]]`, and otherwise as they were typed. */

import type { ComponentChildren } from "preact";
import "./written.css";

const HEADING = /^#{1,6} +/;
const MARKED = /(\*\*[^*]+\*\*|\[\[[^\[\]]+\]\])/;

/** With no `link`, brackets stay as they are. */
export function Written({ text, link }: { text: string; link?: (target: string) => ComponentChildren }) {
  const inline = (line: string) =>
    line.split(MARKED).map((piece, place) => {
      if (place % 2 === 0) return piece;
      const inner = piece.slice(2, -2);
      return piece.startsWith("*") ? <b key={place}>{inline(inner)}</b> : link?.(inner) ?? piece;
    });
  return (
    <div class="written">
      {text.trim().split("\n").map((line, place) =>
        HEADING.test(line)
          ? <h3 key={place} dir="auto">{inline(line.replace(HEADING, ""))}</h3>
          : <p key={place} dir="auto">{inline(line.replace(/^(\s*)[-*] /, "$1• "))}</p>
      )}
    </div>
  );
}
