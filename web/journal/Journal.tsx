import { signal, useSignal, useSignalEffect } from "@preact/signals";
import { recall, remember, tableId } from "../link/address.ts";
import { t } from "../link/language.ts";
import { all, here } from "../link/views.ts";
import { NotesBox } from "../notes/NotesBox.tsx";
import { partyNotes } from "../notes/sources.ts";
import type { HandoutView } from "../protocol.ts";
import { frontRoom, frontTab, labelOf, offered, slot, type Tab } from "../ui/slots.ts";
import { openChronicle } from "./Chronicle.tsx";
import { Handout } from "./Handout.tsx";
import { openNewHandout, Sharing } from "./Sharing.tsx";

const read = signal(recall(`read.${tableId}`) ?? "");

export function hasUnread(): boolean {
  return !here().keeper && all("findings").some(({ id }) => !read.value.includes(id));
}

const CLUES: Tab = { id: "clues", label: t("Clues"), View: Handouts };
const NOTES: Tab = { id: "party-notes", label: t("Party notes"), View: PartyNotes };

export function Journal() {
  const rooms = [CLUES, ...offered(slot("journalRooms")), NOTES];
  const front = rooms.find(({ id }) => id === frontRoom.value) ?? CLUES;
  useSignalEffect(() => {
    if (frontTab.value !== "journal" || frontRoom.value !== CLUES.id) return;
    read.value = all("findings").map(({ id }) => id).join();
    remember(`read.${tableId}`, read.peek());
  });
  // Its own rooms stay drawn, to keep their place. Another feature's is fetched, and sent news, only while in sight.
  const isDrawn = (room: Tab) => room === CLUES || room === NOTES || (room === front && frontTab.value === "journal");
  return (
    <div class="journal">
      <div class="row journal-rooms">
        {rooms.map((room) => (
          <button
            type="button"
            key={room.id}
            class="small"
            aria-pressed={room === front}
            onClick={() => frontRoom.value = room.id}
          >
            {labelOf(room)}
          </button>
        ))}
        <button type="button" class="small plain" onClick={openChronicle}>{t("Chronicle")}</button>
      </div>
      {rooms.filter(isDrawn).map((room) => (
        <div key={room.id} class="journal-room" hidden={room !== front}>
          <room.View />
        </div>
      ))}
    </div>
  );
}

function PartyNotes() {
  return (
    <div class="party-notes" data-place="party-notes:table">
      <NotesBox
        source={partyNotes}
        kind="leaf"
        label={t("Party notes")}
        placeholder={t("Names, leads, theories…")}
        hint={t("Everyone at the table reads and writes here.")}
      />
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
        <div key={handout.id} class="journal-handout" data-place={`${handout.kind}:${handout.id}`}>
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
