/** The live line to the table. It reconnects by itself, and sends again whatever was not acknowledged. */

import { batch, signal } from "@preact/signals";
import type { Answers, Command, Frame, Gesture, GestureFrame, Query } from "../protocol.ts";
import { internal } from "./address.ts";
import { Heartbeat, PATIENCE_MS } from "./heartbeat.ts";
import { post, postInParts, Refused, request, type Watcher } from "./http.ts";
import { extendLog, log } from "./log.ts";
import { openIds } from "./opened.ts";
import { enqueue, openOutbox, settle, takeDue } from "./outbox.ts";
import { loadNewRelease, release } from "./release.ts";
import { unpacker } from "./unpacking.ts";
import { archived, language, mergeViews, present, replaceViews, tunnel, undoable } from "./views.ts";

const SHUT_OUT = 4401;
const OLD_PAGE = 4426;

export const status = signal<"connecting" | "live" | "shut-out">("connecting");

/** Why the server will not have us just now, if it has said. */
export const trouble = signal("");

/** The latest drag or ping from somebody else. */
export const gestured = signal<GestureFrame | null>(null);

/** The ids of the commands that have gone out on the present socket. */
const sent = new Set<string>();
let token = "";
let socket: WebSocket | undefined;
let failures = 0;
let retry: ReturnType<typeof setTimeout> | undefined;
const heartbeat = new Heartbeat(() => socket?.send(""), () => connect());

export function connect(seatToken = token): void {
  token = seatToken;
  hangUp();
  openOutbox(token);
  sent.clear();
  status.value = "connecting";
  tunnel.value = null;
  const opened = socket = new WebSocket(`${location.origin.replace("http", "ws")}${internal("socket")}`);
  const unpack = unpacker((frame) => opened.onmessage && batch(() => receive(frame)));
  opened.binaryType = "arraybuffer";
  opened.onopen = () => opened.send(JSON.stringify({ token, release, opened: openIds.peek() }));
  opened.onmessage = ({ data }) => {
    heartbeat.heard();
    unpack(data);
  };
  opened.onclose = (event) => {
    hangUp();
    status.value = event.code === SHUT_OUT ? "shut-out" : "connecting";
    trouble.value = event.reason;
    if (event.code === OLD_PAGE) loadNewRelease();
    if (event.code !== SHUT_OUT) retry = setTimeout(connect, Math.min(3000, 200 * 2 ** failures++));
  };
  heartbeat.expect(PATIENCE_MS * Math.min(4, 1 + failures++));
}

function hangUp(): void {
  clearTimeout(retry);
  heartbeat.stop();
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
}

// A phone that slept can hold a dead socket that looks open, so waking always starts afresh.
let hiddenAt = 0;
document.addEventListener("visibilitychange", () => {
  if (document.hidden) hiddenAt = Date.now();
  else if (Date.now() - hiddenAt > PATIENCE_MS || status.peek() === "connecting") wake();
});
addEventListener("online", wake);

function wake(): void {
  if (token && status.peek() !== "shut-out") connect();
}

openIds.subscribe((ids) => {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type: "open-views", ids }));
});

function receive(frame: Frame): void {
  switch (frame.type) {
    case "whole":
      failures = 0;
      status.value = "live";
      language.value = frame.language ?? "en";
      archived.value = false;
      replaceViews(frame.views);
      catchUp(frame.log);
      undoable.value = frame.undo ?? null;
      sendDue();
      break;
    case "update":
      mergeViews(frame.views ?? {});
      extendLog(frame.log ?? [], frame.amended ?? []);
      if (frame.undo !== undefined) undoable.value = frame.undo;
      if (typeof frame.done === "string") settle(frame.done);
      break;
    case "archived":
      archived.value = frame.archived;
      break;
    case "presence":
      present.value = frame.seats;
      break;
    case "tunnel":
      tunnel.value = frame.status;
      break;
    case "gestured":
      gestured.value = frame;
      break;
    case "reply":
      settle(frame.id, frame.error ? new Refused(frame.error, frame.code ?? "refused") : undefined);
  }
}

/** Somebody who was reading back keeps their place, if nothing that they hold has changed meanwhile. */
function catchUp(page: typeof log.value): void {
  const held = log.peek().items.slice(-page.items.length);
  if (!held.length || JSON.stringify(held) !== JSON.stringify(page.items)) log.value = page;
}

/** Resolves once the command is on disk and its news has arrived. Rejects with `Refused`. */
export function send(command: Command): Promise<void> {
  const answered = enqueue(command, { late: status.peek() !== "live" });
  sendDue();
  return answered;
}

export function sendDue(): void {
  if (status.peek() !== "live") return;
  for (const message of takeDue(sent)) {
    socket?.send(message);
    heartbeat.expect();
  }
}

export function gesture(made: Gesture): void {
  if (status.peek() === "live") socket?.send(JSON.stringify(made));
}

/** A request to one of this table's internal routes, as this seat. */
export function call(path: string, body?: unknown): Promise<Response> {
  return request(internal(path), token, body);
}

export function upload<T>(path: string, file: Blob): Promise<T> {
  return post(internal(path), token, file);
}

export function uploadInParts<T>(path: string, file: Blob, watcher?: Watcher): Promise<T> {
  return postInParts(internal(path), token, file, watcher);
}

export async function ask<Q extends Query>(query: Q): Promise<Answers[Q["type"]]> {
  return await (await call("query", query)).json();
}
