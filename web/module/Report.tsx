/** What was found in a module, and what looks doubtful. */

import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { t } from "../link/language.ts";
import { call } from "../link/socket.ts";
import type { Fault, Module } from "../protocol.ts";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { book, fetched, goTo, sections, subTab } from "./book.ts";
import { type Find, inventory, type Kind, KINDS } from "./inventory.ts";
import { OriginalButton } from "./Original.tsx";
import "./report.css";

/** A list is drawn this many at a time. */
const BATCH = 100;

export function Report() {
  const module = book.value!;
  const found = useMemo(() => Object.entries(inventory(module)) as [Kind, Find[]][], [module]);
  const opened = useSignal("");
  const listed = found.find(([kind]) => kind === opened.value);
  return (
    <div class="stack report">
      <div class="row">
        <h2 class="grow">{t("What was found in “{title}”", { title: module.title })}</h2>
        <button type="button" class="primary" onClick={() => subTab.value = "text"}>{t("Start reading")}</button>
      </div>
      <div class="report-counts">
        {found.map(([kind, finds]) => (
          <button
            type="button"
            key={kind}
            disabled={!finds.length}
            aria-pressed={kind === opened.value}
            onClick={() => opened.value = kind === opened.value ? "" : kind}
          >
            <b>{finds.length}</b> {KINDS[kind]}
          </button>
        ))}
      </div>
      {listed && <Finds key={listed[0]} kind={listed[0]} finds={listed[1]} />}
      <p class="muted">
        {t(
          "To mend anything, select its words in the text and choose what they are: a heading, a read-aloud, a handout, a clue, a roll, an NPC, a note for you, or plain text again.",
        )}
      </p>
      <Doubts module={module} />
    </div>
  );
}

function Finds({ kind, finds }: { kind: Kind; finds: Find[] }) {
  const most = useSignal(BATCH);
  return (
    <nav class="menu report-finds" aria-label={KINDS[kind]}>
      {finds.slice(0, most.value).map(({ label, section, ...details }, place) => (
        <button
          type="button"
          key={place}
          onClick={() => goTo(section.id, details)}
        >
          {label || section.title}
          {label && label !== section.title && <small>{section.title}</small>}
        </button>
      ))}
      {finds.length > most.value && <button type="button" onClick={() => most.value += BATCH}>{t("Show more")}</button>}
    </nav>
  );
}

function Doubts({ module: { faults } }: { module: Module }) {
  const most = useSignal(BATCH);
  const dismissing = useSignal<string | undefined>(undefined);
  async function dismiss({ file, line }: Fault) {
    if (dismissing.value === fetched) return; // The list is about to change.
    dismissing.value = fetched;
    await call("module/dismiss", { revision: fetched, file, line }).catch((error) => toast(wordsOf(error)));
    dismissing.value = undefined;
  }
  if (!faults.length) return <p>{t("Nothing looks doubtful.")}</p>;
  return (
    <section aria-label={t("Doubtful")}>
      <h3 class="label">{t("Worth a look: {number}", { number: faults.length })}</h3>
      <ul class="rows">
        {faults.slice(0, most.value).map((fault) => {
          const section = sectionOf(fault);
          return (
            <li key={`${fault.file} ${fault.line} ${fault.message}`}>
              <button type="button" class="plain grow report-doubt" onClick={() => goTo(section.id)}>
                {fault.message} <small>{section.title}</small>
              </button>
              <OriginalButton section={{ ...section, page: fault.page }} />
              {fault.code === "doubt" && (
                <button type="button" class="small" onClick={() => dismiss(fault)}>{t("Dismiss")}</button>
              )}
            </li>
          );
        })}
      </ul>
      {faults.length > most.value && <button type="button" onClick={() => most.value += BATCH}>{t("Show more")}
      </button>}
    </section>
  );
}

function sectionOf({ file, line }: Fault) {
  const ofFile = [...sections.value.values()].filter((section) => section.file === file);
  return ofFile.findLast((section) => section.line <= line) ?? ofFile[0]!;
}
