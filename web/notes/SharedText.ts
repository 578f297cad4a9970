/** This device's copy of some notes, kept in step with the table's. */

import { effect, signal, untracked } from "@preact/signals";
import * as Y from "yjs";
import { Draft, stampsOf } from "../link/drafts.ts";
import type { Refused } from "../link/http.ts";
import { t } from "../link/language.ts";
import { intend } from "../link/outbox.ts";
import { ask, send, status } from "../link/socket.ts";
import type { NotesView, WholeNotes } from "../protocol.ts";
import { wordsOf } from "../ui/Toast.tsx";
import { type Edit, editBetween } from "./edits.ts";
import type { NotesSource } from "./sources.ts";

const SAVE_MS = 400;
const RETRY_MS = 2000;
/** The codes of refusals that are worth another try. */
const PASSING = ["offline", "fault", "too-fast", "cannot-save"];

export class SharedText {
  /** Whether the table's copy has been read. */
  readonly ready = signal(false);
  readonly saving = signal("");

  private doc = new Y.Doc();
  /** The ids that this page has typed under. */
  private readonly own = new Set<number>();
  private edition = 0;
  private revision: number | null = null;
  /** A state vector: what the table is known to have. */
  private confirmed = Y.encodeStateVector(this.doc);
  private readonly unsaved: Draft<{ edition: number; update: string } | null>;
  private reading = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  private box: HTMLTextAreaElement | undefined;
  /** News waits here while an input method is in the middle of a word, which a change to the box would break. */
  private deferred: Array<() => void> | null = null;

  constructor(private source: NotesSource, private label: string) {
    this.unsaved = new Draft<typeof this.unsaved.value>(`notes.${source.name}`, null);
    effect(() => {
      const view = source.view();
      if (status.value === "live") untracked(() => this.follow(view));
      else this.revision = null;
    });
    addEventListener("pagehide", () => this.timer && this.save());
  }

  private get text(): Y.Text {
    return this.doc.getText("text");
  }

  /** Show the notes in a box, and take what is typed there. Gives the way to stop. */
  attach(box: HTMLTextAreaElement): () => void {
    const listening = new AbortController();
    const on = (event: string, listener: () => void) => box.addEventListener(event, listener, listening);
    const resume = () => {
      const news = this.deferred ?? [];
      this.deferred = null;
      for (const change of news) this.show(change);
    };
    on("input", () => this.type(editBetween(this.text.toString(), box.value, box.selectionEnd)));
    on("compositionstart", () => this.deferred ??= []);
    on("compositionend", () => setTimeout(resume)); // The word's last input event may follow this one.
    this.box = box;
    rewrite(box, this.text.toString());
    return () => {
      listening.abort();
      if (this.box === box) this.box = undefined;
      resume();
    };
  }

  /** Take in what was typed before the notes had loaded. If they have changed since, it goes at their end. */
  adopt(before: string, after: string): void {
    const edit = editBetween(before, after);
    if (before === this.text.toString()) this.type(edit);
    else this.append(edit.added);
  }

  private append(words: string): void {
    if (words.trim()) this.type({ at: this.text.length, removed: 0, added: (this.text.length ? "\n" : "") + words });
  }

  private type({ at, removed, added }: Edit): void {
    // Of two who type at one place, Yjs puts the lower id first. Whoever was writing there may be in mid-word, with
    // more on its way, so a newcomer takes a higher id.
    const writer = this.writerBefore(at);
    if (writer > this.doc.clientID) this.doc.clientID = writer + 1 + Math.floor(Math.random() * 2 ** 28);
    this.own.add(this.doc.clientID);
    this.doc.transact(() => {
      this.text.insert(at, added);
      this.text.delete(at + added.length, removed);
    });
    this.keep();
  }

  private writerBefore(place: number): number {
    return Y.createRelativePositionFromTypeIndex(this.text, place, -1).item?.client ?? 0;
  }

  /** Note all that the table lacks, and send it soon. */
  private keep(): void {
    this.unsaved.value = { edition: this.edition, update: encode(Y.encodeStateAsUpdate(this.doc, this.confirmed)) };
    this.saving.value = t("Saving…");
    this.timer ??= setTimeout(() => this.save(), SAVE_MS);
  }

  private async save(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { doc, source, label, unsaved } = this, vector = Y.encodeStateVector(doc);
    try {
      if (unsaved.value) {
        intend({ label, series: unsaved.key, drafts: stampsOf([unsaved]) });
        await send({ ...source.write, ...unsaved.value });
        if (doc === this.doc) this.confirmed = vector;
      }
      if (!unsaved.isChanged) this.saving.value = t("Saved.");
    } catch (refusal) {
      const { code } = refusal as Refused;
      if (code === "old-edition") return; // `take` sees to it.
      if (PASSING.includes(code)) this.timer ??= setTimeout(() => this.save(), RETRY_MS);
      this.saving.value = t("Not saved. {reason}", { reason: wordsOf(refusal) });
    }
  }

  private follow(view: NotesView | undefined): void {
    const { revision = 0, change = "" } = view ?? {};
    if (this.reading || (this.revision !== null && revision <= this.revision)) return;
    if (!change || revision - 1 !== this.revision) return void this.read();
    this.revision = revision;
    this.show(() => Y.applyUpdate(this.doc, decode(change)));
  }

  private async read(): Promise<void> {
    this.reading = true;
    try {
      const whole = await ask(this.source.read);
      this.revision = whole.revision;
      this.show(() => this.take(whole));
    } catch (refusal) {
      if (!PASSING.includes((refusal as Refused).code)) return;
      await new Promise((done) => setTimeout(done, RETRY_MS));
    } finally {
      this.reading = false;
    }
    if (status.peek() === "live") this.follow(this.source.view());
  }

  private take({ state, edition }: WholeNotes): void {
    const unsaved = this.unsaved.value;
    if (edition !== this.edition) this.doc = new Y.Doc();
    this.edition = edition;
    this.confirmed = Y.encodeStateVectorFromUpdate(decode(state));
    Y.applyUpdate(this.doc, decode(state));
    if (unsaved?.edition === edition) Y.applyUpdate(this.doc, decode(unsaved.update));
    else if (unsaved) this.append(wordsIn(decode(unsaved.update)));
    // The table lacks more than the draft if it has been restored from a backup.
    if (unsaved || wordsIn(Y.encodeStateAsUpdate(this.doc, this.confirmed))) this.keep();
    this.ready.value = true;
  }

  /** Make a change that was not typed here, and leave the caret with the words that it was at. */
  private show(change: () => void): void {
    if (this.deferred) return void this.deferred.push(change);
    const { box, doc } = this;
    const places = box === document.activeElement ? [box.selectionStart, box.selectionEnd] : [];
    const anchors = places.map((place) => {
      // A caret that waits at the end of somebody else's words moves on with them, or it would split one.
      const waiting = place === this.text.length && !this.own.has(this.writerBefore(place));
      return Y.createRelativePositionFromTypeIndex(this.text, place, waiting ? 0 : -1);
    });
    change();
    if (!box) return;
    const direction = box.selectionDirection;
    if (!rewrite(box, this.text.toString()) || !places.length) return;
    const [start, end] = doc === this.doc
      ? anchors.map((anchor) => Y.createAbsolutePositionFromRelativePosition(anchor, doc)!.index)
      : places;
    box.setSelectionRange(start!, end!, direction);
  }
}

/** Change only the stretch that differs, so that the box does not scroll. Tells whether there was one. */
function rewrite(box: HTMLTextAreaElement, text: string): boolean {
  if (box.value === text) return false;
  const { at, removed, added } = editBetween(box.value, text);
  box.setRangeText(added, at, at + removed);
  return true;
}

function wordsIn(update: Uint8Array): string {
  const contents = Y.decodeUpdate(update).structs.map((each) => each instanceof Y.Item && each.content);
  return contents.map((content) => content instanceof Y.ContentString ? content.str : "").join("");
}

function encode(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function decode(text: string): Uint8Array {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}
