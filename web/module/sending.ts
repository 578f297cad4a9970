/** Sending a module's files. */

import { Refused } from "../link/http.ts";
import { upload } from "../link/socket.ts";
import type { Manifest, ModuleLoaded } from "../protocol.ts";

const MAX_BYTES = 100 * 2 ** 20;
const READABLE = /\.(md|markdown|txt|png|jpe?g|webp|gif)$/i;

export function picked(input: HTMLInputElement): [string, Blob][] {
  // A folder's other files are no part of a module, and a vault can hold a great many.
  const files = [...input.files ?? []].filter((file) =>
    !file.webkitRelativePath || (READABLE.test(file.name) && !file.webkitRelativePath.includes("/."))
  );
  input.value = "";
  return files.map((file) => [file.webkitRelativePath || file.name, file]);
}

export async function sendModule(
  files: [string, Blob][],
  options: Partial<Omit<Manifest, "files">> = {},
): Promise<ModuleLoaded> {
  const manifest = { ...options, files: files.map(([path, file]) => [path, file.size]) };
  const body = new Blob([JSON.stringify(manifest), "\n", ...files.map(([, file]) => file)]);
  if (body.size > MAX_BYTES) throw new Refused("A module may be 100 MB at most.", "too-large");
  return await upload("module", body);
}
