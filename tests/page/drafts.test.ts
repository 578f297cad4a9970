import { afterReload, pass } from "./browser.ts";
import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { discardSaved, Draft, stampsOf } from "../../web/link/drafts.ts";
import { replaceViews } from "../../web/link/views.ts";

const sitAs = (seat: string) => replaceViews({ table: { table: { seat } } });

test("a draft outlives a reload, at its own seat alone", async () => {
  sitAs("ann");
  new Draft("line", "").value = "Who is th";
  const reloaded = await afterReload("link/drafts.ts");
  assert.equal(new reloaded.Draft("line", "").value, "Who is th");
  sitAs("bob");
  assert.equal(new reloaded.Draft("line", "").value, "");
});

test("the fields that were not typed in follow somebody else's changes", () => {
  const draft = new Draft("sheet", { name: "Ada", gear: "Lamp" });
  draft.value = { ...draft.value, name: "Ada Marsh" };
  assert.deepEqual(new Draft("sheet", { name: "Ada", gear: "Rope" }).value, { name: "Ada Marsh", gear: "Rope" });
});

test("a draft that is typed back to how it began is none", () => {
  const draft = new Draft("title", "Cellar");
  draft.value = "Cellars";
  assert.ok(draft.isChanged);
  draft.value = "Cellar";
  assert.ok(!draft.isChanged);
});

test("saving lets a draft go, unless it was typed in meanwhile, even within the millisecond", () => {
  const saved = new Draft("saved", ""), typedOn = new Draft("typed on", "");
  saved.value = typedOn.value = "The well";
  const stamps = stampsOf([saved, typedOn]);
  typedOn.value = "The well is dry";
  discardSaved(stamps);
  assert.deepEqual([saved.value, typedOn.value], ["", "The well is dry"]);
});

test("a chosen file lasts as long as the page", async () => {
  const file = new Blob(["picture"]);
  new Draft<Blob | null>("picture", null).value = file;
  assert.equal(new Draft("picture", null).value, file);
  assert.equal(new (await afterReload("link/drafts.ts")).Draft("picture", null).value, null);
});

test("a draft is kept for a year", async () => {
  const read = async () => new (await afterReload("link/drafts.ts")).Draft("epilogue", "").value;
  new Draft("epilogue", "").value = "She never";
  mock.timers.tick(365 * 24 * 3600_000);
  assert.equal(await read(), "She never");
  pass(100);
  assert.equal(await read(), "");
});

test("with storage switched off a draft still outlives its form", (context) => {
  context.mock.method(Storage.prototype, "setItem", () => assert.fail("Storage is full."));
  new Draft("notes", "").value = "Ask Stroud";
  assert.equal(new Draft("notes", "").value, "Ask Stroud");
});
