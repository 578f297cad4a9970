/** A scenario dropped anywhere on the Keeper's page. Left to itself, the browser would open it in place of the table. */

import { t } from "../link/language.ts";
import { one } from "../link/views.ts";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { type Picked, UNSEEN, wanted } from "./sending.ts";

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
    document.body.dataset.dropping = t("Drop your scenario to open it. Players see none of it.");
  } else delete document.body.dataset.dropping;
}

function onDrop(event: DragEvent): void {
  invite(0);
  if (event.defaultPrevented || !hasFiles(event) || (event.target as Element).matches?.("input[type=file]")) return;
  event.preventDefault();
  if (fromThisPage || !one("table")?.keeper) return;
  if (inDialog()) return toast(t("Close this first, then drop the file again."));
  dropped(event.dataTransfer!).then(open).catch((error) => toast(wordsOf(error)));
}

async function open(files: Picked): Promise<void> {
  if (!files.some(([path]) => SCENARIO.test(path))) {
    return toast(t("There is no scenario in that. Drop a PDF, a Word file, Markdown, plain text, a zip or a folder."));
  }
  (await import("./ModulePane.tsx")).openDropped(files);
}

async function dropped(transfer: DataTransfer): Promise<Picked> {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const found = items.map((item): Picked | Promise<Picked> => {
    const entry = item.webkitGetAsEntry(), file = item.getAsFile()!;
    return entry?.isDirectory ? filesIn(entry) : [[file.name, file]];
  });
  return wanted((await Promise.all(found)).flat());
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
