/** Finding words anywhere in the module. */

import { computed } from "@preact/signals";
import { plural, t } from "../link/language.ts";
import { highlight } from "../ui/places.ts";
import { book, goTo, sections, sought } from "./book.ts";

const MOST = 40;

function textOf(part: unknown): string {
  if (Array.isArray(part)) return part.map(textOf).join("");
  const { text, title, spans, blocks, items, rows, type } = part as Record<string, unknown>;
  if (typeof part === "string" || typeof text === "string") return String(text ?? part);
  const cells = (rows as unknown[][] | undefined)?.flat().map(textOf).join(" ");
  return type ? `${[title, spans, blocks, items, cells].filter(Boolean).map(textOf).join(" ")} ` : "";
}

/** Without case, accents or curly quotes, and letter for letter as long as the text. */
function folded(text: string): string {
  return text.replace(/[A-ZÀ-ɏА-Я]/g, (letter) => letter.toLowerCase().normalize("NFD")[0]!).replace(/[‘’]/g, "'");
}

const index = computed(() =>
  (book.value?.sections ?? []).map((section) => {
    const text = textOf(section.blocks);
    return { section, text, title: folded(section.title), body: folded(text) };
  })
);

const words = computed(() => folded(sought.value).split(/\s+/).filter(Boolean));

const results = computed(() => {
  const inTitle = ({ title }: { title: string }) => Number(words.value.every((word) => title.includes(word)));
  const found = index.value.filter(({ title, body }) =>
    words.value.every((word) => title.includes(word) || body.includes(word))
  );
  return found.sort((one, other) => inTitle(other) - inTitle(one)).map((each) => ({ ...each, named: inTitle(each) }));
});

export function openResult(result = results.value[0]): void {
  if (result) goTo(result.section.id, { words: result.named ? [] : words.value });
}

export function Results() {
  const word = words.value[0] ?? "";
  return (
    <div class="menu">
      {results.value.slice(0, MOST).map((result) => {
        const { section, text, body } = result;
        const at = body.indexOf(word), end = at + word.length;
        const within = sections.value.get(section.parent ?? "");
        return (
          <button type="button" key={section.id} onClick={() => openResult(result)}>
            {within?.parent && <span class="muted">{`${within.title} › `}</span>}
            {section.title}
            {at >= 0 && (
              <small>
                …{text.slice(Math.max(0, at - 50), at)}
                <mark>{text.slice(at, end)}</mark>
                {text.slice(end, end + 80)}…
              </small>
            )}
          </button>
        );
      })}
      {results.value.length > MOST && (
        <p class="empty">
          {plural("And {count} more. Add a word.", "And {count} more. Add a word.", results.value.length - MOST)}
        </p>
      )}
      {!results.value.length && <p class="empty">{t("Those words are not in the module.")}</p>}
    </div>
  );
}

/** Mark some words in a section, unfold what hides them, and give the first place where one stands. */
export function revealWords(section: HTMLElement | undefined, wanted: string[]): Range | undefined {
  const ranges = highlight(section, wanted, folded);
  for (const range of ranges) range.startContainer.parentElement?.closest("details")?.setAttribute("open", "");
  return ranges[0];
}
