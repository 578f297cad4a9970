import { signal, useSignal, useSignalEffect } from "@preact/signals";
import { recall, remember, tableId } from "../link/address.ts";
import { t } from "../link/language.ts";
import { all, here } from "../link/views.ts";
import { NotesBox } from "../notes/NotesBox.tsx";
import type { HandoutView } from "../protocol.ts";
import { frontTab } from "../ui/slots.ts";
import { openChronicle } from "./Chronicle.tsx";
import { Handout } from "./Handout.tsx";
import { openNewHandout, Sharing } from "./Sharing.tsx";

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
      <div class="journal-handouts" hidden={notes.value}>
        <Handouts />
      </div>
      <div class="party-notes" hidden={!notes.value}>
        <NotesBox
          kind="leaf"
          label={t("Party notes")}
          placeholder={t("Names, leads, theories…")}
          hint={t("Everyone at the table reads and writes here.")}
        />
      </div>
    </div>
  );
}

function Handouts() {
  const query = useSignal("");
  const { keeper } = here();
  const handouts = all("findings").toReversed();
  const found = handouts.filter((each) => wordsIn(each).includes(query.value.trim().toLowerCase()));
  return (
    <>
      <div class="row">
        {keeper && <button type="button" onClick={openNewHandout}>{t("New handout or clue")}</button>}
        {(handouts.length > 3 || query.value) && (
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
      {found.map((handout) => (
        <div key={handout.id} class="journal-handout">
          <Handout handout={handout} />
          <Sharing handout={handout} />
        </div>
      ))}
      {!found.length && (
        <p class="empty">
          {handouts.length
            ? t("Nothing here has those words.")
            : keeper
            ? t("What you give the players, from the module or on the spot, is kept here with who knows it.")
            : t("Nothing yet. The clues and handouts that you are given are kept here.")}
        </p>
      )}
    </>
  );
}

function wordsIn({ title, blocks }: HandoutView): string {
  const texts = (part: unknown): string[] =>
    Object.entries(part ?? {}).flatMap(([key, value]) =>
      typeof value === "object" ? texts(value) : key === "text" ? [value] : []
    );
  return `${title} ${texts(blocks).join("")}`.toLowerCase();
}
