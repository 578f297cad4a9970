/** The file that a section was converted from: its page, and the file itself. */

import { computed, effect, signal, useSignal } from "@preact/signals";
import { saveFile } from "../link/http.ts";
import { t } from "../link/language.ts";
import { call, status } from "../link/socket.ts";
import { one } from "../link/views.ts";
import type { Original, Originals, Section } from "../protocol.ts";
import { openDialog } from "../ui/Dialog.tsx";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { OriginalPage } from "./OriginalPage.tsx";
import "./original.css";

/** The open module's, by the path of the note. */
const originals = signal<Originals["originals"]>({});
const revision = computed(() => one("module")?.revision);

effect(() => {
  const wanted = revision.value;
  if (!wanted || status.value !== "live") return;
  call("module/originals").then((response) => response.json()).then(
    (answer: Originals) => revision.peek() === wanted && (originals.value = answer.originals),
    (error) => toast(wordsOf(error)),
  );
});

export function OriginalButton({ section }: { section: Section }) {
  const original = originals.value[section.file];
  if (!original?.pages || (!section.page && section.depth)) return null;
  const page = Math.min(section.page ?? 1, original.pages);
  function open() {
    const view = (
      <OriginalPage section={section} original={original!} first={page}>
        <Download note={section.file} original={original!} label={t("Download")} />
      </OriginalPage>
    );
    openDialog(original!.name, view, { wide: true });
  }
  return (
    <button type="button" class="small plain original-button" title={t("See it in the original")} onClick={open}>
      {t("Page {page}", { page })}
    </button>
  );
}

export function OriginalDownloads() {
  const all = Object.entries(originals.value);
  if (!all.length) return null;
  return (
    <div class="row">
      {all.map(([note, original]) => (
        <Download key={note} note={note} original={original} label={t("Download {file}", { file: original.name })} />
      ))}
    </div>
  );
}

function Download({ note, original, label }: { note: string; original: Original; label: string }) {
  const busy = useSignal(false);
  async function download() {
    if (busy.value) return;
    busy.value = true;
    await call(`module/original?${new URLSearchParams({ note })}`)
      .then((response) => response.blob())
      .then((file) => saveFile(original.name, file), (error) => toast(wordsOf(error)));
    busy.value = false;
  }
  return <button type="button" aria-busy={busy.value} onClick={download}>{label}</button>;
}
