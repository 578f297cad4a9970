/** What the server finds for the words in the menu's box. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../link/language.ts";
import { log } from "../link/log.ts";
import { ask, status } from "../link/socket.ts";
import { all, language } from "../link/views.ts";
import type { SearchHit, SearchHits } from "../protocol.ts";
import { closeDialog } from "../ui/Dialog.tsx";
import { bringIntoView } from "../ui/places.ts";
import { wide } from "../ui/preferences.ts";
import { type SearchKind, slot } from "../ui/slots.ts";
import { wordsOf } from "../ui/Toast.tsx";

const PAUSE_MS = 120;
const AT_FIRST = 5;
const STEP = 45;
/** As the server has it. */
const MOST = 500;

interface HitsProps {
  words: string;
  /** Whether nothing else is listed. */
  alone: boolean;
  onOpen: () => void;
}

export function Hits({ words, alone, onOpen }: HitsProps) {
  /** The one kind of which more has been asked for, while the words stay the same. */
  const wanted = useSignal({ words: "", kind: "", limit: AT_FIRST });
  const { kind, limit } = wanted.value.words === words ? wanted.value : { kind: "", limit: AT_FIRST };
  const answer = useSignal<SearchHits & { words?: string; error?: string }>({ hits: [], more: [] });

  // It is asked again as the table changes, so that a message that is withdrawn goes from here too.
  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      const found = await ask({ type: "search", words, kind, limit })
        .catch((error) => ({ hits: [], more: [], error: wordsOf(error) }));
      if (current) answer.value = { ...found, words };
    }, PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [words, kind, limit, log.value, all("findings").length, status.value]);

  function open(hit: SearchHit, { open }: SearchKind) {
    onOpen();
    closeDialog();
    bringIntoView(`${hit.kind}:${hit.id}`, hit.words);
    open(hit.id, hit.words);
  }

  const { hits, more, error } = answer.value, waiting = answer.value.words !== words;
  const kinds = [...new Set(hits.map((hit) => hit.kind))]
    .flatMap((name) => slot("searchKinds").find((each) => each.kind === name) ?? []);
  return (
    <div class="hits" aria-busy={waiting}>
      {kind && (
        <button
          type="button"
          class="further"
          onClick={() => wanted.value = { words, kind: "", limit: AT_FIRST }}
        >
          {t("← Everything that was found")}
        </button>
      )}
      {kinds.map((each) => (
        <section key={each.kind} aria-label={each.label}>
          <h3 class="label">{each.label}</h3>
          {hits.filter((hit) => hit.kind === each.kind).map((hit) => (
            <Hit
              key={hit.id + hit.title}
              hit={hit}
              open={() => open(hit, each)}
            />
          ))}
          {more.includes(each.kind) && (limit >= MOST ? <p class="empty">{t("There is more. Add a word.")}</p> : (
            <button
              type="button"
              class="further"
              onClick={() => wanted.value = { words, kind: each.kind, limit: Math.min(MOST, limit + STEP) }}
            >
              {t("More of these")}
            </button>
          ))}
        </section>
      ))}
      <p class="empty" role="status">
        {error ?? (alone && !hits.length && (waiting ? t("Searching…") : t("Nothing has those words. Try others.")))}
      </p>
    </div>
  );
}

function Hit({ hit: { title, excerpt, words, at }, open }: { hit: SearchHit; open: () => void }) {
  return (
    <button type="button" role="link" class="hit" onClick={open}>
      {title && <b dir="auto">{marked(title, words)}</b>}
      {at !== null && <time>{new Date(at * 1000).toLocaleDateString(language.value, { dateStyle: "medium" })}</time>}
      {excerpt && <span dir="auto">{marked(wide.value ? excerpt : fromNear(excerpt, words[0]), words)}</span>}
    </button>
  );
}

/** A phone shows two or three lines of a hit, and the match must be in them. */
function fromNear(text: string, word = ""): string {
  const lead = [...text.slice(0, Math.max(0, text.indexOf(word)))];
  const room = /[\u2e80-\ud7ff]/.test(text) ? 20 : 45; // Chinese, Japanese and Korean are twice as wide.
  if (lead.length <= room) return text;
  return `…${lead.slice(-room).join("").replace(/^\S{0,12} /, "")}${text.slice(text.indexOf(word))}`;
}

function marked(text: string, words: string[]) {
  if (!words.length) return text;
  const pattern = new RegExp(`(${words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|")})`, "i");
  return text.split(pattern).map((part, place) => place % 2 ? <mark key={place}>{part}</mark> : part);
}
