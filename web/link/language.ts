/** Our words on the page. docs/languages.md is the guide. */

import { type ComponentChildren, Fragment, h, type VNode } from "preact";
import { recall, remember, tableId } from "./address.ts";
import type { PageCatalogue } from "../protocol.ts";

type Arguments<T = string | number> = Record<string, T> & { context?: string };

const ENGLISH: PageCatalogue = { language: "en", messages: {} };
const PSEUDO = "en-XA";

async function load(wanted: string): Promise<PageCatalogue> {
  if (/^en\b/i.test(wanted) && wanted !== PSEUDO) return ENGLISH;
  const response = await fetch(`/internal/catalogue?lang=${encodeURIComponent(wanted)}`);
  return response.ok ? response.json() : ENGLISH;
}

const AT_THIS_TABLE = `language.${tableId}`;

/** The language that this browser's seat at this table was last in. */
export const spokenHere = () => recall(AT_THIS_TABLE);

const wanted = spokenHere() ?? recall("language") ?? (navigator.languages.join() || navigator.language);

// Every module that imports this one waits here, so a message can be made as a module loads.
const catalogue = await load(wanted).catch(() => ENGLISH);

/** The code of the language that the page is in, for `Intl` and for the server. */
export const language = catalogue.language;
document.documentElement.lang = language;

/** The seat is in this language. The page starts again if it was in another. */
export function speak(code: string): void {
  remember(AT_THIS_TABLE, code);
  if (code !== language && code !== wanted && spokenHere() === code) location.reload();
}

/** Somebody has asked for this language. The host's page and any new seat start in it too. */
export function chooseLanguage(code: string, { seated }: { seated: boolean }): void {
  remember("language", code);
  remember(AT_THIS_TABLE, seated ? code : null);
  if (code !== language) location.reload();
}

/** As its own speakers write it. */
export function nameOfLanguage(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name[0]!.toLocaleUpperCase(code) + name.slice(1);
}

/** For a route that knows of no seat. */
export function inLanguage(path: string): string {
  return language === "en" ? path : `${path}${path.includes("?") ? "&" : "?"}lang=${language}`;
}

export function t(template: string, values: Arguments = {}): string {
  return filled(translated(template, values.context), values).join("");
}

/** For words that depend on a number. Either form may show it as `{count}`. */
export function plural(one: string, many: string, count: number, values: Arguments = {}): string {
  const forms = lookUp(one, values.context);
  const form = typeof forms === "object" ? forms[plurals.select(count)] ?? forms.other : undefined;
  return filled(form ?? (count === 1 ? one : many), { ...values, count }).join("");
}

/** For a sentence with an element in it, such as a link. */
export function rich(template: string, values: Arguments<ComponentChildren>): VNode {
  return h(Fragment, null, ...filled(translated(template, values.context), values));
}

/** A name from the rules, such as a skill's. One that the catalogue lacks is shown as it is. */
export function term(name: string): string {
  const [, family, speciality] = /^(.+) \((.+)\)$/.exec(name) ?? [];
  if (!family || lookUp(name, "term")) return marked(translated(name, "term"));
  const parts = { family: term(family), speciality: term(speciality!) };
  return filled(translated("{family} ({speciality})", "term"), parts).join(""); // plain: a term
}

/** Whether a name from the rules has what was typed in it, as it is shown or in English. */
export function isSought(name: string, typed: string): boolean {
  return [term(name), name].flatMap(typings).some((each) => each.includes(levelled(typed.trim())));
}

/** The ways to type a name, levelled. An umlaut may be left out, or spelled with an E. */
export function typings(name: string): string[] {
  return [name, name.replace(/[äöü]/gi, "$&e")].map(levelled);
}

/** With case, width and accents taken out, for comparing. */
export function levelled(text: string): string {
  return text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").replaceAll("’", "'").toLowerCase()
    .replaceAll("ß", "ss");
}

/** “Ada, Basil and Clara”, by each language's own rule. */
export function listed(items: string[], joint: "and" | "or" = "and"): string {
  const type = joint === "or" ? "disjunction" : "conjunction";
  const parts = new Intl.ListFormat(language.startsWith("en") ? "en-GB" : language, { type }).formatToParts(items);
  return parts.map((part) => part.type === "literal" ? marked(part.value) : part.value).join("");
}

/** Items side by side, with the language's own comma and no “and”. Empty ones are left out. */
export function withCommas(items: Array<string | number | null | undefined>): string {
  return items.filter(Boolean).join(t(", ", { context: "separator" }));
}

const plurals = new Intl.PluralRules(language);

function lookUp(template: string, context?: string) {
  const key = context ? `${context}\u0004${template}` : template;
  return Object.hasOwn(catalogue.messages, key) ? catalogue.messages[key] : undefined;
}

function translated(template: string, context?: string): string {
  const found = lookUp(template, context);
  return typeof found === "string" ? found : template;
}

function marked(words: string): string {
  return language === PSEUDO && words ? `⟦${words}⟧` : words;
}

function filled<T>(template: string, values: Record<string, T>): (string | T | undefined)[] {
  return template.split(/(\{\{|\}\}|\{[^{}]+\})/).map((piece, place) => {
    if (place % 2 === 0) return marked(piece);
    if (piece === "{{" || piece === "}}") return piece[0];
    const [name, format = ""] = piece.slice(1, -1).split(":");
    const value = values[name!];
    return typeof value === "number" ? written(value, format) : value;
  });
}

/** The formats are Python's: `,`, `+`, `.1f` and `.0%`. */
function written(value: number, format: string): string {
  const places = /\.(\d)/.exec(format)?.[1];
  return value.toLocaleString(language, {
    useGrouping: format.includes(","),
    signDisplay: format.includes("+") ? "always" : "auto",
    style: format.endsWith("%") ? "percent" : "decimal",
    ...places && { minimumFractionDigits: +places, maximumFractionDigits: +places },
  });
}
