/** Sending audio files, one after another. A bad one is named, and does not stop the rest. */

import { signal } from "@preact/signals";
import { t } from "../link/language.ts";
import { uploadInParts } from "../link/socket.ts";
import { wordsOf } from "../ui/Toast.tsx";

const MAX_MB = 200;

const sending = signal<{ name: string; share: number } | null>(null);
const trouble = signal<string[]>([]);
let queue = Promise.resolve();

addEventListener("beforeunload", (event) => sending.peek() && event.preventDefault());

export function addTracks(files: File[]): void {
  trouble.value = [];
  for (const file of files) queue = queue.then(() => add(file));
}

async function add(file: File): Promise<void> {
  const { name } = file, onSent = (share: number) => sending.value = { name, share };
  try {
    if (file.size > MAX_MB * 2 ** 20) throw new Error(t("An audio file may be {limit} MB at most.", { limit: MAX_MB }));
    const watcher = { stop: new AbortController().signal, onSent, onNews: () => {} };
    await uploadInParts(`tracks?file=${encodeURIComponent(name)}`, file, watcher);
  } catch (error) {
    trouble.value = [...trouble.value, t("{path} was left out. {reason}", { path: name, reason: wordsOf(error) })];
  } finally {
    sending.value = null;
  }
}

export function Adding() {
  const now = sending.value;
  return (
    <>
      {now && (
        <label class="upload">
          <span>{t("Sending {name}…", { name: now.name })}</span>
          <progress value={now.share} />
        </label>
      )}
      {trouble.value.map((words) => <p key={words} class="refusal" role="alert">{words}</p>)}
    </>
  );
}
