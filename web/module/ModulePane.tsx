/** The Keeper's module screen. */

import { t } from "../link/language.ts";
import { one } from "../link/views.ts";
import { isEnter } from "../ui/AutosaveInput.tsx";
import { frontTab } from "../ui/slots.ts";
import { toast } from "../ui/Toast.tsx";
import { UploadProgress } from "../ui/UploadProgress.tsx";
import { Begin } from "./Begin.tsx";
import { book, goBack, sought, subTab, trail } from "./book.ts";
import { isPlayed } from "./Card.tsx";
import { LostClues } from "./ClueWays.tsx";
import { cardsOf, Outline, Progress } from "./Contents.tsx";
import { ModuleEditor, unsavedText, write } from "./ModuleEditor.tsx";
import { ModulePicker } from "./ModulePicker.tsx";
import { Reader } from "./Reader.tsx";
import { Report } from "./Report.tsx";
import { openResult, Results } from "./Search.tsx";
import type { Picked } from "./sending.ts";
import { load, Loading } from "./Upload.tsx";

const SUB_TABS = { outline: Outline, progress: Progress, report: Report, shelf: ModulePicker, text: null };

export function ModulePane() {
  return (
    <div class="module">
      <UploadProgress />
      <Loading />
      {unsavedText.value ? <ModuleEditor now={unsavedText.value} /> : !one("module")
        ? (
          <div class="module-leaf">
            <ModulePicker />
          </div>
        )
        : book.value
        ? <OpenModule />
        : <p class="empty">{t("Opening the module…")}</p>}
    </div>
  );
}

function OpenModule() {
  const Over = sought.value.trim() ? Results : SUB_TABS[subTab.value];
  const events = cardsOf("event");
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Escape" || (subTab.value === "text" && !sought.value)) return;
    event.preventDefault();
    subTab.value = "text";
    sought.value = "";
  }
  return (
    <>
      <div class="module-tools" onKeyDown={onKeyDown}>
        <button type="button" class="plain icon" aria-label={t("Back")} disabled={!trail.value.length} onClick={goBack}>
          ←
        </button>
        <SubTabButton name="outline" label={t("Outline")} />
        <input
          type="search"
          class="grow"
          aria-label={t("Search the module")}
          placeholder={t("Search")}
          value={sought}
          onInput={(event) => sought.value = event.currentTarget.value}
          onKeyDown={(event) => isEnter(event) && sought.value.trim() && openResult()}
        />
        <SubTabButton
          name="progress"
          label={events.length
            ? t("Progress {done}/{all}", { done: events.filter(isPlayed).length, all: events.length })
            : t("Progress")}
        />
        <SubTabButton name="report" label={t("Report", { context: "noun" })} />
        <button type="button" class="small" onClick={() => write()}>{t("Edit")}</button>
        <SubTabButton name="shelf" label={t("Modules")} />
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
      <LostClues />
    </>
  );
}

function SubTabButton({ name, label }: { name: keyof typeof SUB_TABS; label: string }) {
  function toggle() {
    subTab.value = subTab.value === name ? "text" : name;
    sought.value = "";
  }
  return <button type="button" class="small" aria-pressed={subTab.value === name} onClick={toggle}>{label}</button>;
}

export function openDropped(files: Picked): void {
  if (unsavedText.value?.changed) return toast(t("Save or cancel what you are writing, then drop the file again."));
  frontTab.value = "module";
  unsavedText.value = null;
  load(files);
}
