import { afterReload, pass, reload, StandInSocket } from "./browser.ts";
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { cancel, intend, outbox, sendAnyway } from "../../web/link/outbox.ts";
import { connect, send, sendDue, status } from "../../web/link/socket.ts";
import { unpacker } from "../../web/link/unpacking.ts";

const WHOLE = { type: "whole", views: {}, log: { items: [], before: null } };
const ROLL = { type: "say", text: ".ra Listen" } as const;
const latest = () => StandInSocket.made.at(-1)!;
const commands = () => latest().sent.slice(1).filter(Boolean).map((each) => JSON.parse(each));
const settled = () => new Promise((done) => setImmediate(done));
let seats = 0;

async function hear(frame: object) {
  latest().onmessage!({ data: JSON.stringify(frame) });
  await settled();
}

async function letIn() {
  latest().onopen!();
  await hear(WHOLE);
}

async function sitDown() {
  const token = `token-${++seats}`;
  connect(token);
  await letIn();
  return token;
}

function cut(code = 1006) {
  latest().onclose!({ code, reason: "" });
}

test("a command that was not answered goes again on the next socket, by the same id", async () => {
  await sitDown();
  const done = send(ROLL), [first] = commands();
  cut();
  pass(200);
  await letIn();
  assert.deepEqual(commands(), [first]);
  await hear({ type: "update", done: first.id });
  await done;
  assert.deepEqual(outbox.value, []);
});

test("a refusal reaches the sender, with its words and code", async () => {
  await sitDown();
  const refused = assert.rejects(send(ROLL), { message: "Not now.", code: "conflict" });
  await hear({ type: "reply", id: commands()[0].id, error: "Not now.", code: "conflict" });
  await refused;
});

test("a form that is tried four times offline is sent once, and a line typed twice is sent twice", async () => {
  await sitDown();
  cut();
  for (let tries = 0; tries < 4; tries++) send({ type: "end-session" });
  for (let lines = 0; lines < 2; lines++) {
    intend({ repeats: true });
    send(ROLL);
  }
  pass(200);
  await letIn();
  assert.deepEqual(commands().map(({ type }) => type), ["end-session", "say", "say"]);
});

test("a cancelled command is never sent", async () => {
  await sitDown();
  cut();
  const refused = assert.rejects(send(ROLL), { message: "It was not sent." });
  cancel(outbox.value[0]!);
  await refused;
  pass(200);
  await letIn();
  assert.deepEqual(commands(), []);
});

test("a command from a while ago waits for its sender's word", async () => {
  await sitDown();
  cut();
  send(ROLL);
  pass(11 * 60_000);
  await letIn();
  assert.deepEqual([commands(), outbox.value[0]!.held], [[], true]);
  sendAnyway(outbox.value[0]!.id);
  sendDue();
  assert.equal(commands().length, 1);
});

test("what was waiting outlives a reload, for its own seat alone", async () => {
  const token = await sitDown();
  send(ROLL);
  const reloaded = await afterReload("link/outbox.ts");
  reloaded.openOutbox("another-seat");
  assert.deepEqual(reloaded.takeDue(new Set()), []);
  reloaded.openOutbox(token);
  assert.deepEqual(reloaded.takeDue(new Set()), latest().sent.slice(1));
});

test("a quiet server is asked for a sign of life, and a silent one is given up", async () => {
  await sitDown();
  const first = latest();
  pass(10_000);
  assert.deepEqual([first.sent.at(-1), status.value], ["", "live"]);
  pass(8000);
  assert.deepEqual([first.readyState, latest() === first, status.value], [3, false, "connecting"]);
});

test("a server that is down is tried at least every three seconds", async () => {
  await sitDown();
  for (let failures = 0; failures < 10; failures++) {
    const failed = latest();
    cut();
    pass(3000);
    assert.notEqual(latest(), failed);
  }
});

test("a seat that is shut out does not knock again, even on coming online", async () => {
  await sitDown();
  const last = latest();
  cut(4401);
  pass(60_000);
  dispatchEvent(new Event("online"));
  assert.deepEqual([latest() === last, status.value], [true, "shut-out"]);
});

test("a page of an older release loads again, but not over and over", async () => {
  await sitDown();
  cut(4426);
  pass(200);
  cut(4426);
  assert.equal(reload.mock.callCount(), 1);
});

test("a small frame waits for the compressed one before it", async () => {
  const received: string[] = [], packed = new Uint8Array(deflateSync(JSON.stringify(WHOLE)));
  await new Promise<void>((done) => {
    const unpack = unpacker(({ type }) => received.push(type) === 2 && done());
    for (const piece of [packed.slice(0, 9), packed.slice(9), packed.slice(0, 0)]) unpack(piece.buffer);
    unpack(JSON.stringify({ type: "update" }));
  });
  assert.deepEqual(received, ["whole", "update"]);
});
