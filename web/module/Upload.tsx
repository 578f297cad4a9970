/** Loading the Keeper's files, one lot at a time, and saying how it goes. */

import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { sent } from "../link/http.ts";
import { t } from "../link/language.ts";
import type { ConversionProgress, ModuleLoaded } from "../protocol.ts";
import { wordsOf } from "../ui/Toast.tsx";
import { sought, subTab } from "./book.ts";
import { type Options, type Picked, picked, sendModule } from "./sending.ts";
import "./upload.css";

/** `done` is left out where there is no telling. */
const loading = signal<{ words: string; done?: number; cancel: () => void } | null>(null);
/** What went wrong, or was left out. It stays, since the Keeper may have gone away while a long book was read. */
const trouble = signal<string[]>([]);

addEventListener("beforeunload", (event) => loading.peek() && event.preventDefault());

/** Gives nothing if they were refused, or the Keeper cancelled. */
export async function load(files: Picked, options?: Options): Promise<ModuleLoaded | undefined> {
  if (loading.value) return void (trouble.value = [t("One thing at a time: wait for this, or cancel it.")]);
  const name = nameOf(files), stopping = new AbortController();
  const show = (words: string, done?: number) => loading.value = { words, done, cancel: () => stopping.abort() };
  function onSent(share: number) {
    if (share < 1) show(t("Sending {name}…", { name }), share);
    else show(t("Reading {name}…", { name }));
  }
  function onNews(news: unknown) {
    const done = (news as Partial<ConversionProgress> | null)?.done;
    if (done === null) show(t("Waiting for another table’s book to be converted…"));
    else if (done === 1) show(t("Saving {name}…", { name }));
    else if (done !== undefined) show(t("Converting {name}…", { name }), done);
  }
  trouble.value = [];
  try {
    const loaded = await sendModule(files, options, { stop: stopping.signal, onSent, onNews });
    trouble.value = Object.entries(loaded.skipped).map(([path, reason]) =>
      t("{path} was left out. {reason}", { path, reason })
    );
    if (!options?.adds) subTab.value = loaded.converted ? "report" : "text", sought.value = "";
    return loaded;
  } catch (error) {
    trouble.value = stopping.signal.aborted ? [] : [wordsOf(error)];
  } finally {
    loading.value = null;
  }
}

/** The folder, or else the first file that is not a picture. */
function nameOf(files: Picked): string {
  const [path] = files.find(([, file]) => !file.type.startsWith("image/")) ?? files[0] ?? [""];
  return path.split("/")[0]!;
}

export function Loading() {
  const now = loading.value;
  return (
    <>
      {now && (
        <div class="upload module-loading">
          <label class="grow">
            <span>{now.words}</span>
            {now.done === undefined ? <progress key="unknown" /> : <progress value={now.done} />}
          </label>
          <button type="button" class="small" onClick={now.cancel}>{t("Cancel")}</button>
        </div>
      )}
      {trouble.value.length > 0 && (
        <div class="upload module-loading">
          <div class="grow refusal" role="alert">{trouble.value.map((words) => <p key={words}>{words}</p>)}</div>
          <button type="button" class="plain icon" aria-label={t("Dismiss")} onClick={() => trouble.value = []}>
            ✕
          </button>
        </div>
      )}
    </>
  );
}

export function UploadButton({ label, folder, accept, options, onDone }: {
  label: string;
  folder?: boolean;
  accept?: string;
  options?: Options;
  onDone?: (revision: string, paths: string[]) => void;
}) {
  const input = useRef<HTMLInputElement>(null);
  async function send() {
    if (!input.current!.files?.length) return;
    const files = picked(input.current!);
    const loaded = await load(files, options);
    if (loaded) onDone?.(loaded.revision, files.map(([path]) => path));
  }
  function choose() {
    input.current!.webkitdirectory = Boolean(folder);
    input.current!.click();
  }
  return (
    <>
      <button type="button" disabled={sent.value !== null || loading.value !== null} onClick={choose}>{label}</button>
      <input ref={input} type="file" hidden multiple accept={accept} onChange={send} />
    </>
  );
}
