import { signal } from "@preact/signals";
import { t } from "./language.ts";

/** The server said no, in words for the person who asked. */
export class Refused extends Error {
  constructor(message: string, readonly code: string) {
    super(message);
  }
}

/** A request with a token. A `Blob` is sent as it is, any other body as JSON, and no body is a GET. */
export async function request(path: string, token: string | null, body?: unknown): Promise<Response> {
  const response = await fetch(path, {
    method: body === undefined ? "GET" : "POST",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Refused(t("The server cannot be reached. Try again in a moment."), "offline");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({
    error: t("The server answered {status}.", { status: response.status }),
    code: "fault",
  }));
  throw new Refused(refusal.error, refusal.code);
}

export async function requestJson<T>(path: string, token: string | null, body?: unknown): Promise<T> {
  const answer = await (await request(path, token, body)).json();
  if (answer.error) throw new Refused(answer.error, answer.code); // A long answer starts as a success, however it ends.
  return answer;
}

/** Tunnels take 100 MB in one request. */
const PART_BYTES = 48 * 2 ** 20;

/** The share of an upload that has been sent. At 1 the server is reading it. */
export const sent = signal<number | null>(null);

/** For following an upload, in place of `sent`. */
export interface Watcher {
  stop: AbortSignal;
  onSent: (share: number) => void;
  /** Given the latest line of an answer that comes a line of JSON at a time. */
  onNews: (news: unknown) => void;
}

/** Send a file, with the progress that `fetch` cannot report. Gives the last line of the answer. */
export function post<T>(path: string, token: string, file: Blob, watcher?: Watcher, upload?: string): Promise<T> {
  const onSent = watcher?.onSent ?? ((share) => sent.value = share);
  return new Promise<T>((done, refused) => {
    const request = new XMLHttpRequest();
    request.open("POST", path);
    request.setRequestHeader("Authorization", `Bearer ${token}`);
    if (upload) request.setRequestHeader("Lanthorn-Upload", upload); // plain: a header
    request.upload.onprogress = (event) => onSent(event.loaded / event.total);
    request.onprogress = () => watcher?.onNews(lastLine(request.responseText));
    request.onloadend = () => {
      const answer = lastLine(request.responseText);
      const lost = request.status === 413
        ? t("That is too large for the proxy or tunnel that it goes through.")
        : t("The upload did not get through. Try again.");
      const { error = lost, code = "offline" } = answer ?? {};
      if (request.status === 200 && answer && !answer.error) done(answer);
      else refused(new Refused(error, code));
    };
    watcher?.stop.addEventListener("abort", () => request.abort());
    onSent(0);
    request.send(file);
  }).finally(() => watcher || (sent.value = null));
}

/** As `post`, for a module or a backup. If it is large, all but its end is sent ahead to a route of its own. */
export async function postInParts<T>(path: string, token: string, file: Blob, watcher?: Watcher): Promise<T> {
  const [route, query = ""] = path.split("?");
  const name = crypto.getRandomValues(new Uint32Array(2)).join("-");
  for (let start = 0;; start += PART_BYTES) {
    const part = file.slice(start, start + PART_BYTES);
    const onSent = (share: number) => watcher?.onSent((start + share * part.size) / file.size);
    const watching = watcher && { ...watcher, onSent };
    if (start + part.size === file.size) return await post<T>(path, token, part, watching, start ? name : undefined);
    const ahead = `${route}-parts?name=${name}&size=${file.size}&start=${start}&${query}`;
    await post(ahead, token, part, watching && { ...watching, onNews: () => {} });
  }
}

function lastLine(text: string) {
  try {
    return JSON.parse(text.trimEnd().split("\n").at(-1)!);
  } catch {
    return null; // Half a line, or a proxy's page.
  }
}

export function saveFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
