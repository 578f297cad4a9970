/** Sending a module's files, with the progress that `fetch` cannot report. */

import { signal } from "@preact/signals";
import { Refused } from "../link/http.ts";
import { internal, seatToken } from "../link/socket.ts";
import type { Manifest, ModuleLoaded } from "../protocol.ts";

const MAX_BYTES = 100 * 2 ** 20;
const READABLE = /\.(md|markdown|txt|png|jpe?g|webp|gif)$/i;

/** The part of an upload that has been sent. At 1 the server is reading it. */
export const sent = signal<number | null>(null);

export function picked(input: HTMLInputElement): [string, Blob][] {
  // A folder's other files are no part of a module, and a vault can hold a great many.
  const files = [...input.files ?? []].filter((file) =>
    !file.webkitRelativePath || (READABLE.test(file.name) && !file.webkitRelativePath.includes("/."))
  );
  input.value = "";
  return files.map((file) => [file.webkitRelativePath || file.name, file]);
}

export function upload(files: [string, Blob][], options: Partial<Omit<Manifest, "files">> = {}): Promise<ModuleLoaded> {
  const manifest = { ...options, files: files.map(([path, file]) => [path, file.size]) };
  const body = new Blob([JSON.stringify(manifest), "\n", ...files.map(([, file]) => file)]);
  return new Promise<ModuleLoaded>((done, refused) => {
    if (body.size > MAX_BYTES) throw new Refused("A module may be 100 MB at most.", "too-large");
    const request = new XMLHttpRequest();
    request.open("POST", internal("module"));
    request.setRequestHeader("Authorization", `Bearer ${seatToken()}`);
    request.responseType = "json";
    request.upload.onprogress = (event) => sent.value = event.loaded / event.total;
    request.onloadend = () => {
      const { error = "The upload did not get through. Try again.", code = "offline" } = request.response ?? {};
      if (request.status === 200) done(request.response);
      else refused(new Refused(error, code));
    };
    sent.value = 0;
    request.send(body);
  }).finally(() => sent.value = null);
}
