/** The Keeper's module screen. */

import { here, one } from "../link/views.ts";
import { isEnter } from "../ui/Draft.tsx";
import { frontTab, type PageFeature } from "../ui/slots.ts";
import { UploadProgress } from "../ui/UploadProgress.tsx";
import { Begin } from "./Begin.tsx";
import { book, goBack, leaf, sought, trail } from "./book.ts";
import { isPlayed } from "./Card.tsx";
import { cardsOf, Outline, Progress } from "./Contents.tsx";
import { takeDrops } from "./dropping.ts";
import { Editor, manuscript, write } from "./Editor.tsx";
import { Reader } from "./Reader.tsx";
import { Report } from "./Report.tsx";
import { openResult, Results } from "./Search.tsx";
import { Shelf } from "./Shelf.tsx";
import { Loading } from "./Upload.tsx";
import "./module.css";

takeDrops();

const LEAVES = { outline: Outline, progress: Progress, report: Report, shelf: Shelf, text: null };

function ModulePane() {
  return (
    <div class="module">
      <UploadProgress />
      <Loading />
      {manuscript.value ? <Editor now={manuscript.value} /> : !one("module")
        ? (
          <div class="module-leaf">
            <Shelf />
          </div>
        )
        : book.value
        ? <OpenModule />
        : <p class="empty">Opening the module…</p>}
    </div>
  );
}

function OpenModule() {
  const Over = sought.value.trim() ? Results : LEAVES[leaf.value];
  const events = cardsOf("event");
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape") leaf.value = "text", sought.value = "";
  }
  return (
    <>
      <div class="module-tools" onKeyDown={onKeyDown}>
        <button type="button" class="plain icon" aria-label="Back" disabled={!trail.value.length} onClick={goBack}>
          ←
        </button>
        <LeafButton name="outline" label="Outline" />
        <input
          type="search"
          class="grow"
          aria-label="Search the module"
          placeholder="Search"
          value={sought}
          onInput={(event) => sought.value = event.currentTarget.value}
          onKeyDown={(event) => isEnter(event) && sought.value.trim() && openResult()}
        />
        <LeafButton
          name="progress"
          label={events.length ? `Progress ${events.filter(isPlayed).length}/${events.length}` : "Progress"}
        />
        <LeafButton name="report" label="Report" />
        <button type="button" class="small" onClick={() => write()}>Edit</button>
        <LeafButton name="shelf" label="Modules" />
      </div>
      <Begin />
      <div class="module-leaves" onKeyDown={onKeyDown}>
        <Reader covered={Boolean(Over)} />
        {Over && (
          <div class="module-leaf" key={Over}>
            <Over />
          </div>
        )}
      </div>
    </>
  );
}

function LeafButton({ name, label }: { name: keyof typeof LEAVES; label: string }) {
  function toggle() {
    leaf.value = leaf.value === name ? "text" : name;
    sought.value = "";
  }
  return <button type="button" class="small" aria-pressed={leaf.value === name} onClick={toggle}>{label}</button>;
}

const opens = (name: keyof typeof LEAVES) => () => {
  frontTab.value = "module";
  leaf.value = name;
};

export const module: PageFeature = {
  tabs: [{ id: "module", label: "Module", View: ModulePane, when: () => here().keeper }],
  tools: [
    { label: "Load a module", group: "Story", run: opens("shelf"), when: () => here().keeper },
    { label: "What was found in the module", group: "Story", run: opens("report"), when: () => Boolean(book.value) },
    { label: "Events and unfound clues", group: "Story", run: opens("progress"), when: () => Boolean(book.value) },
  ],
};
