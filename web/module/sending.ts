/** Sending a module's files. */

import { Refused, type Watcher } from "../link/http.ts";
import { plural, t } from "../link/language.ts";
import { uploadInParts } from "../link/socket.ts";
import type { Manifest, ModuleLoaded } from "../protocol.ts";
import { isAudioPath } from "../ui/media.ts";

/** Files, each with its path. */
export type Picked = [string, Blob][];
export type Options = Partial<Omit<Manifest, "files">>;

const MAX_BYTES = 500 * 2 ** 20;
const MAX_FILES = 2000;
const MARKDOWN = /\.(md|markdown)$/i;
export const PAPERWORK = /(^|\/)(read[ _-]?me|licen[cs]e|copying|copyright|credits|changelog)\.\w+$/i;
const DOCUMENT = /\.(pdf|docx)$/i;
const TEXT_OR_PICTURE = /\.(md|markdown|txt|png|jpe?g|webp|gif)$/i;
export const UNSEEN = /(^|\/)(\.|~\$|(_?templates|__macosx)(\/|$))/i;

export function picked(input: HTMLInputElement): Picked {
  const files = [...input.files ?? []].map((file): Picked[number] => [file.webkitRelativePath || file.name, file]);
  input.value = "";
  return wanted(files);
}

/** A folder's other files are no part of a module, and a vault can hold a great many, rulebooks among them. */
export function wanted(files: Picked): Picked {
  if (files.length === 1 && !files[0]![0].includes("/")) return files;
  const seen = files.filter(([path]) => !UNSEEN.test(path));
  const hasNotes = seen.some(([path]) => path.includes("/") && MARKDOWN.test(path) && !PAPERWORK.test(path));
  return seen.filter(([path]) => TEXT_OR_PICTURE.test(path) || isAudioPath(path) || (!hasNotes && DOCUMENT.test(path)));
}

const sizeOf = (files: Picked) => files.reduce((bytes, [, file]) => bytes + file.size, 0);

/** A vault may hold a whole library of music. If that is too much to send, only what its notes name goes. */
async function withinLimits(files: Picked): Promise<Picked> {
  if (sizeOf(files) <= MAX_BYTES && files.length <= MAX_FILES) return files;
  const notes = await Promise.all(files.filter(([path]) => MARKDOWN.test(path)).map(([, file]) => file.text()));
  const text = notes.join("\n").replaceAll("%20", " ").normalize().toLowerCase();
  const isNamed = (path: string) => text.includes(path.split("/").at(-1)!.normalize().toLowerCase());
  return files.filter(([path]) => !isAudioPath(path) || isNamed(path));
}

export async function sendModule(chosen: Picked, options: Options = {}, watcher?: Watcher): Promise<ModuleLoaded> {
  const files = await withinLimits(chosen);
  if (files.length > MAX_FILES) {
    throw new Refused(
      plural("A module may have {count:,} file at most.", "A module may have {count:,} files at most.", MAX_FILES),
      "too-large",
    );
  }
  if (sizeOf(files) > MAX_BYTES) {
    throw new Refused(t("A module may be {size} MB at most.", { size: MAX_BYTES / 2 ** 20 }), "too-large");
  }
  const manifest = { ...options, files: files.map(([path, file]) => [path, file.size]) };
  const body = new Blob([JSON.stringify(manifest), "\n", ...files.map(([, file]) => file)]);
  const loaded = await uploadInParts<Partial<ModuleLoaded>>("module", body, watcher);
  if (!loaded.revision) throw new Refused(t("The connection broke before the module was read. Try again."), "offline");
  return loaded as ModuleLoaded;
}
