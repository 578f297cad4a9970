/** Files dropped or pasted anywhere on the Keeper's page. Left to itself, the browser would open one in its place. */

import { t } from "../link/language.ts";
import { one } from "../link/views.ts";
import { slot } from "../ui/slots.ts";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { PAPERWORK, type Picked, UNSEEN, wanted } from "./sending.ts";

/** With the kinds that the server has better words for than "not a scenario". */
const SCENARIO = /\.(pdf|docx?|odt|rtf|md|markdown|txt|zip|epub|mobi|7z|rar)$/i;

let fromThisPage = false;
let depth = 0;

export function takeDrops(): void {
  addEventListener("dragstart", () => fromThisPage = true);
  addEventListener("dragend", () => fromThisPage = false);
  addEventListener("dragenter", (event) => hasFiles(event) && invite(depth + 1));
  addEventListener("dragleave", (event) => hasFiles(event) && invite(Math.max(0, depth - 1)));
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("paste", onPaste);
  // Joining the listeners anew for each drop puts this one last, after any that has a better claim to the file.
  addEventListener("drop", () => {
    removeEventListener("drop", onDrop);
    addEventListener("drop", onDrop);
  }, { capture: true });
}

function hasFiles(event: DragEvent): boolean {
  return Boolean(event.dataTransfer?.types.includes("Files")); // plain: the browser's name for them
}

const inDialog = () => Boolean(document.querySelector("dialog[open]"));

function invite(entered: number): void {
  depth = entered;
  if (depth && !fromThisPage && one("table")?.keeper && !inDialog()) {
    document.body.dataset.dropping = t("Drop a scenario, pictures or audio. Players get none of it until you say.");
  } else delete document.body.dataset.dropping;
}

function onDrop(event: DragEvent): void {
  invite(0);
  if (event.defaultPrevented || !hasFiles(event) || (event.target as Element).matches?.("input[type=file]")) return;
  event.preventDefault();
  if (fromThisPage || !one("table")?.keeper) return;
  if (inDialog() && !slot("fileTakers").some(({ within }) => within && document.querySelector(within))) {
    return toast(t("Close this first, then drop the file again."));
  }
  dropped(event.dataTransfer!).then(open).catch((error) => toast(wordsOf(error)));
}

async function open(files: Picked): Promise<void> {
  const scenario = wanted(files);
  if (
    scenario.some(([path]) => SCENARIO.test(path) && !PAPERWORK.test(path)) ||
    !handedOn(files.map(([, file]) => file as File))
  ) {
    await openScenario(scenario);
  }
}

async function openScenario(files: Picked): Promise<void> {
  if (!files.some(([path]) => SCENARIO.test(path))) {
    return toast(t("There is no scenario in that. Drop a PDF, a Word file, Markdown, plain text, a zip or a folder."));
  }
  (await import("./ModulePane.tsx")).openDropped(files);
}

/** Give pictures and audio to the features that take them. Tells whether there were any. */
function handedOn(files: File[]): boolean {
  const takers = slot("fileTakers").filter(({ wants }) => files.some(wants));
  for (const { wants, take } of takers) take(files.filter(wants)).catch((error) => toast(wordsOf(error)));
  return takers.length > 0;
}

function onPaste(event: ClipboardEvent): void {
  const { files, types } = event.clipboardData!;
  // A word processor copies a picture of its text along with the text.
  if (event.defaultPrevented || !one("table")?.keeper || inDialog() || types.includes("text/rtf")) return;
  if (handedOn([...files])) event.preventDefault();
}

async function dropped(transfer: DataTransfer): Promise<Picked> {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const found = items.map((item): Picked | Promise<Picked> => {
    const entry = item.webkitGetAsEntry(), file = item.getAsFile()!;
    return entry?.isDirectory ? filesIn(entry) : [[file.name, file]];
  });
  return (await Promise.all(found)).flat();
}

async function filesIn(entry: FileSystemEntry): Promise<Picked> {
  if (UNSEEN.test(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((done, failed) => (entry as FileSystemFileEntry).file(done, failed));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader(), files: Picked = [];
  for (;;) { // A folder is listed a hundred entries at a time.
    const entries = await new Promise<FileSystemEntry[]>((done, failed) => reader.readEntries(done, failed));
    if (!entries.length) return files;
    files.push(...(await Promise.all(entries.map(filesIn))).flat());
  }
}
