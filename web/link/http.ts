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
  return await (await request(path, token, body)).json();
}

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
export function post<T>(path: string, token: string, file: Blob, watcher?: Watcher): Promise<T> {
  const onSent = watcher?.onSent ?? ((share) => sent.value = share);
  return new Promise<T>((done, refused) => {
    const request = new XMLHttpRequest();
    request.open("POST", path);
    request.setRequestHeader("Authorization", `Bearer ${token}`);
    request.upload.onprogress = (event) => onSent(event.loaded / event.total);
    request.onprogress = () => watcher?.onNews(lastLine(request.responseText));
    request.onloadend = () => {
      const answer = lastLine(request.responseText);
      const { error = t("The upload did not get through. Try again."), code = "offline" } = answer ?? {};
      if (request.status === 200 && answer && !answer.error) done(answer);
      else refused(new Refused(error, code));
    };
    watcher?.stop.addEventListener("abort", () => request.abort());
    onSent(0);
    request.send(file);
  }).finally(() => watcher || (sent.value = null));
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
