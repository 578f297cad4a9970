/** What could come next in the chat box: a command, a skill or a name. */

import { levelled, t, term, typings } from "../link/language.ts";
import { all, here, mine, one } from "../link/views.ts";

export interface Completion {
  /** The text before the caret, once this is taken. */
  text: string;
  label: string;
  detail?: string;
}

const MOST = 6;
const LONGEST_NAME = 4;
const TAKES_SKILLS = /^[./!。](?:r[ac][hv]?[bp]?\d?|st|en|ask|r|roll|gmroll|gmr|blindroll|br)(?: +|(?=[^\0-\u2e7f]))/i;
const SPEAKING_AS = /^[./!。]as +["“]?/i;
const WHISPER = /^[./!。](?:w|whisper) +/i;

/** `speaker` is the id of the character whose voice is chosen, if any. */
export function completions(typed: string, speaker?: string): Completion[] {
  if (typed.length > 200 || typed.includes("\n")) return [];
  const found = commands(typed) ?? mentions(typed) ?? listeners(typed) ?? speakers(typed) ?? skills(typed, speaker) ??
    [];
  return found.slice(0, MOST);
}

function commands(typed: string): Completion[] | undefined {
  // A lone dot is more often the start of "..." than of a command.
  if (!/^(?:\/[a-z]*|[.!。][a-z]+)$/i.test(typed)) return;
  const help = { example: "/help", meaning: t("Everything that you can type") }; // plain: a command
  const hints = [help, ...one("hints")?.hints ?? []];
  return hints
    .filter(({ example }) => /^[./]/.test(example) && example.startsWith(typed.slice(1).toLowerCase(), 1))
    .toSorted((one, other) => +other.example.startsWith(typed[0]!) - +one.example.startsWith(typed[0]!))
    .map(({ example, meaning }) => ({ text: `${example.split(" ")[0]} `, label: example, detail: meaning }));
}

function mentions(typed: string): Completion[] | undefined {
  const at = Math.max(typed.lastIndexOf("@"), typed.lastIndexOf("＠")) + 1;
  if (!at || !/^(?:[./!。]|s?cc|s?cbr)/i.test(typed)) return;
  const names = all("characters").filter(({ lost }) => !lost).map(({ name }) => name);
  const found = matching([...names, ...all("masks").map(({ name }) => name)], typed.slice(at)).map((name) => ({
    text: `${typed.slice(0, at)}${name} `,
    label: name,
  }));
  return found.length ? found : undefined;
}

function listeners(typed: string): Completion[] | undefined {
  const start = WHISPER.exec(typed)?.[0];
  if (!start) return;
  const names = all("seats").filter(({ id }) => id !== here().seat).map(({ name }) => name);
  return matching(names, typed.slice(start.length)).map((name) => ({ text: `${start}${name} `, label: name }));
}

function speakers(typed: string): Completion[] | undefined {
  const start = SPEAKING_AS.exec(typed)?.[0];
  if (!start || !here().keeper) return;
  const names = [...all("extras"), ...all("characters").filter(({ role }) => role === "npc")].map(({ name }) => name);
  return matching(names, typed.slice(start.length)).map((name) => ({ text: `/as "${name}" `, label: name })); // plain: a command
}

function skills(typed: string, speaker = mine.value?.id): Completion[] | undefined {
  const start = TAKES_SKILLS.exec(typed)?.[0].length;
  if (!start) return;
  const sheet = speaker ? one("sheets", speaker) : undefined;
  const scores = sheet ? [...sheet.skills, ...sheet.characteristics, ...sheet.vitals] : [];
  const values = new Map(scores.map(({ name, value }) => [name, value]));
  const names = [...values.keys()].toSorted((one, other) => values.get(other)! - values.get(one)!);
  // A name may have several words, so the longest ending of the line that begins one wins.
  const words = [...typed.slice(start).matchAll(/\S+/g)].slice(-LONGEST_NAME);
  for (const { index } of words) {
    const before = typed.slice(0, start + index), begun = typed.slice(start + index);
    if (/^(?:\d|[bpd]\d)/i.test(begun)) continue;
    const found = matching(sheet ? names : here().traits, begun, term);
    if (found.length) {
      return found.map((name) => {
        const label = term(name);
        return { text: `${before}${label} `, label, detail: `${values.get(name) ?? ""}` };
      });
    }
  }
}

/** Names that start with what was typed, and then names with a later word that does: as they are shown, or else kept. */
function matching(names: string[], begun: string, shown = (name: string) => name): string[] {
  const wanted = levelled(begun);
  const starts = (name: string) => typings(name).some((each) => each.startsWith(wanted));
  const holds = (name: string) => typings(name).some((each) => [..." (/:"].some((gap) => each.includes(gap + wanted)));
  const found = [names.map(shown), names].flatMap((written) =>
    [starts, holds].flatMap((fits) => names.filter((_name, place) => fits(written[place]!)))
  );
  return [...new Set(found)];
}
