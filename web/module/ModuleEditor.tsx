/** Writing a module in the page. What is typed stays in this browser until it is saved or given up. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Draft } from "../link/drafts.ts";
import { t } from "../link/language.ts";
import { ask } from "../link/socket.ts";
import { one } from "../link/views.ts";
import { Form } from "../ui/Form.tsx";
import { AUDIO_SUFFIXES } from "../ui/media.ts";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { destination, reading, sections, subTab } from "./book.ts";
import { sendModule } from "./sending.ts";
import { UploadButton } from "./Upload.tsx";

interface UnsavedText {
  file: string;
  text: string;
  line: number;
  /** The revision that is being edited; null for a new module. */
  edits: string | null;
  changed?: boolean;
}

const draft = () => new Draft<UnsavedText | null>("module", null);
const unchanged = signal<UnsavedText | null>(null);

/** What the editor has open. It is a draft from its first change. */
export const unsavedText = {
  get value(): UnsavedText | null {
    return draft().value ?? unchanged.value;
  },
  set value(now: UnsavedText | null) {
    draft().value = now?.changed ? now : null;
    unchanged.value = now?.changed ? null : now;
  },
};

/** Open the editor: on a new module, at a given line, or where the Keeper is reading. */
export async function write(at: { fresh?: boolean; file?: string; line?: number } = {}): Promise<void> {
  if (unsavedText.value?.changed) return;
  const { fresh = false, ...place } = { ...at.fresh ? {} : sections.value.get(reading.value), ...at };
  const edits = fresh ? null : one("module")?.revision ?? null;
  await ask({ type: "read-module-notes", fresh }).then(({ notes }) => {
    const file = place.file ?? Object.keys(notes)[0]!;
    destination.value = { section: reading.value }; // Where the text opens again.
    unsavedText.value = { file, text: notes[file] ?? "", line: place.line ?? 1, edits };
  }, (error) => toast(wordsOf(error)));
}

export function ModuleEditor({ now }: { now: UnsavedText }) {
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const element = area.current!;
    // Measuring the text above the line is the one way to scroll to it, since lines wrap.
    const above = element.value = now.text.split("\n").slice(0, now.line - 1).join("\n");
    const height = element.scrollHeight;
    element.value = now.text;
    element.selectionStart = element.selectionEnd = above ? above.length + 1 : 0;
    element.focus();
    element.scrollTop = height > element.clientHeight ? height - element.clientHeight / 4 : 0;
  }, [now.file]);

  async function save() {
    await sendModule([[now.file, new Blob([now.text])]], { edits: now.edits, adds: now.edits !== null });
    unsavedText.value = null;
    subTab.value = "text";
  }
  function embed(revision: string, paths: string[]) {
    const element = area.current!;
    element.setRangeText(paths.map((path) => `![[${path}]]`).join("\n"));
    unsavedText.value = { ...unsavedText.value!, text: element.value, edits: revision, changed: true };
  }
  function giveUp() {
    if (!now.changed || confirm(t("Throw away what you have written?"))) unsavedText.value = null;
  }
  return (
    <div class="module-editor">
      <Form button={now.edits ? t("Save") : t("Save and open")} submit={save}>
        <div class="row">
          <h2 class="grow">{now.edits ? now.file : t("Write over this, or paste your own")}</h2>
          {now.edits && (
            <UploadButton
              label={t("Add pictures or audio")}
              accept={["image/*", ...AUDIO_SUFFIXES].join()}
              options={{ edits: now.edits, adds: true }}
              onDone={embed}
            />
          )}
          <button type="button" onClick={giveUp}>{t("Cancel")}</button>
        </div>
        <textarea
          ref={area}
          aria-label={t("The module’s text")}
          value={now.text}
          onInput={(event) => unsavedText.value = { ...now, text: event.currentTarget.value, changed: true }}
        />
        <small>
          {t(
            "## Heading · [[Link]] · ![[picture.png]] · ![[rain|ambience]] · > [!scene], [!map], [!read-aloud], [!clue], [!handout], [!ending]",
          )}
        </small>
      </Form>
    </div>
  );
}
