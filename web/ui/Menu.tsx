/** A searchable list of things to do: the command palette, and every smaller menu. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { t, term } from "../link/language.ts";
import type { Action } from "../protocol.ts";
import { perform } from "./Action.tsx";
import { isEnter } from "./AutosaveInput.tsx";
import { closeDialog } from "./Dialog.tsx";
import { labelOf, type Tool } from "./slots.ts";

export function toolFor(action: Action, name?: string): Tool {
  const title = name ? t("{action}: {name}", { action: action.label, name }) : action.label;
  return {
    label: action.label,
    hint: action.hint,
    group: action.group ?? "Table",
    run: () => perform(action, { title }),
  };
}

/** More than this are set in columns, where there is room. */
const LONG = 14;
/** Of the tools that match, so that they do not bury what else was found. */
const FEW = 5;
const LONGEST_QUERY = 200;
const ORDER = [
  "Search",
  "Rolls",
  "Mind",
  "Body",
  "Fight",
  "Magic",
  "Growth",
  "Story",
  "Time",
  "Cast",
  "Table",
  "This device",
];

interface MenuProps {
  tools: Tool[];
  /** Further tools for these words, which are listed only once something has been typed. */
  searched?: (words: string[]) => Tool[];
  /** The tools have yet to arrive. */
  waiting?: boolean;
  /** What else has been found, below the tools. `alone` if there are none. */
  below?: (query: string, alone: boolean) => ComponentChildren;
  typed?: string;
}

export function Menu({ tools, searched, waiting, below, typed = "" }: MenuProps) {
  const query = useSignal(typed), unfolded = useSignal("");
  const list = useRef<HTMLDivElement>(null);
  const words = query.value.toLowerCase().split(" ").filter(Boolean);
  const matches = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  const further = searched?.(words) ?? [];
  const everything = words.length ? [...tools, ...further] : tools;
  const begins = (tool: Tool) => +labelOf(tool).toLowerCase().startsWith(words.join(" "));
  const named = everything.filter((tool) => matches(labelOf(tool))).toSorted((one, other) =>
    begins(other) - begins(one)
  );
  const matching = named.length
    ? named
    : everything.filter((tool) => matches(`${labelOf(tool)} ${term(tool.group ?? "")} ${tool.hint}`));
  const found = below && words.length && unfolded.value !== query.value ? matching.slice(0, FEW) : matching;
  const groupOf = (tool: Tool) => tool.group ?? "Table";
  const groups = [...new Set([...words.length ? [] : ORDER, ...found.map(groupOf)])].filter((name) =>
    found.some((tool) => groupOf(tool) === name)
  );

  /** A word from the story may be in some tool's hint, and a phone's search key is pressed to see what was found. */
  function submit(box: HTMLInputElement) {
    if (matchMedia("(pointer: coarse)").matches) return box.blur();
    const hit = list.current!.querySelector<HTMLElement>("[aria-busy=false] [role=link]");
    const settled = !list.current!.querySelector("[aria-busy=true]");
    (named.length || (settled && !hit) ? list.current!.querySelector("button") : hit)?.click();
  }

  function onKeyDown(event: KeyboardEvent) {
    const buttons = [...list.current!.querySelectorAll("button")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) buttons.at((buttons.findIndex((each) => each === event.target) + step) % buttons.length)?.focus();
    else if (!isEnter(event) || !(event.target instanceof HTMLInputElement)) return;
    else if (!below) buttons[0]?.click();
    else submit(event.target);
    event.preventDefault();
  }

  return (
    <div
      class={["menu", tools.length > LONG && "long", below && "finder"].filter(Boolean).join(" ")}
      onKeyDown={onKeyDown}
    >
      {(below || waiting || query.value || tools.length + further.length > 8) && (
        <input
          type="search"
          data-first
          aria-label={t("Search")}
          placeholder={below ? t("Search, or find something to do") : t("What do you want to do?")}
          maxLength={LONGEST_QUERY}
          value={query}
          onInput={(event) => query.value = event.currentTarget.value}
        />
      )}
      <div ref={list} class={words.length ? "" : "overview"}>
        {groups.map((group) => (
          <section key={group}>
            {groups.length > 1 && <h3 class="label">{term(group)}</h3>}
            {found.filter((tool) => groupOf(tool) === group).map((tool) => (
              <button
                type="button"
                key={labelOf(tool)}
                title={tool.hint}
                onClick={() => {
                  closeDialog();
                  tool.run();
                }}
              >
                {labelOf(tool)} {tool.hint && <small>{tool.hint}</small>}
              </button>
            ))}
          </section>
        ))}
        {found.length < matching.length && (
          <button
            type="button"
            class="further"
            onClick={() => unfolded.value = query.value}
          >
            {t("More to do")}
          </button>
        )}
        {below && words.length
          ? below(query.value.trim(), !found.length)
          : !found.length && (
            <p class="empty">{waiting ? t("Opening…") : t("Nothing by that name. Try another word.")}</p>
          )}
      </div>
    </div>
  );
}
