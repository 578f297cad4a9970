import { signal, useSignal, useSignalEffect } from "@preact/signals";
import { recall, remember, tableId } from "../link/address.ts";
import { all, here } from "../link/views.ts";
import type { FindingView } from "../protocol.ts";
import { frontTab } from "../ui/slots.ts";
import { openChronicle } from "./Chronicle.tsx";
import { openNewFinding, Sharing } from "./Giving.tsx";
import { Paper } from "./Paper.tsx";
import { PartyNotes } from "./PartyNotes.tsx";
import { t } from "../ui/language.ts";

const read = signal(recall(`read.${tableId}`) ?? "");

export function hasUnread(): boolean {
  return !here().keeper && all("findings").some(({ id }) => !read.value.includes(id));
}

export function Journal() {
  const notes = useSignal(false);
  useSignalEffect(() => {
    if (frontTab.value !== "journal" || notes.value) return;
    read.value = all("findings").map(({ id }) => id).join();
    remember(`read.${tableId}`, read.peek());
  });
  return (
    <div class="journal">
      <div class="row">
        <button type="button" class="small" aria-pressed={!notes.value} onClick={() => notes.value = false}>
          {t("Clues")}
        </button>
        <button type="button" class="small" aria-pressed={notes.value} onClick={() => notes.value = true}>
          {t("Party notes")}
        </button>
        <span class="grow" />
        <button type="button" class="small plain" onClick={openChronicle}>{t("Chronicle")}</button>
      </div>
      <div class="findings" hidden={notes.value}>
        <Findings />
      </div>
      <div class="party-notes" hidden={!notes.value}>
        <PartyNotes />
      </div>
    </div>
  );
}

function Findings() {
  const query = useSignal("");
  const { keeper } = here();
  const findings = all("findings").toReversed();
  const found = findings.filter((each) => wordsIn(each).includes(query.value.trim().toLowerCase()));
  return (
    <>
      <div class="row">
        {keeper && <button type="button" onClick={openNewFinding}>{t("New handout or clue")}</button>}
        {(findings.length > 3 || query.value) && (
          <input
            type="search"
            class="grow"
            aria-label={t("Search the journal")}
            placeholder={t("Search the journal")}
            value={query}
            onInput={(event) => query.value = event.currentTarget.value}
          />
        )}
      </div>
      {found.map((finding) => (
        <div key={finding.id} class="finding">
          <Paper finding={finding} />
          <Sharing finding={finding} />
        </div>
      ))}
      {!found.length && (
        <p class="empty">
          {findings.length
            ? t("Nothing here has those words.")
            : keeper
            ? t("What you give the players, from the module or on the spot, is kept here with who knows it.")
            : t("Nothing yet. The clues and handouts that you are given are kept here.")}
        </p>
      )}
    </>
  );
}

function wordsIn({ title, blocks }: FindingView): string {
  const texts = (part: unknown): string[] =>
    Object.entries(part ?? {}).flatMap(([key, value]) =>
      typeof value === "object" ? texts(value) : key === "text" ? [value] : []
    );
  return `${title} ${texts(blocks).join("")}`.toLowerCase();
}
