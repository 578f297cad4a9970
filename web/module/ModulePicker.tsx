/** Choosing a module: the one that comes with Lanthorn, the Keeper's own, or one that the table has played. */

import { hasLibrary, openLibrary } from "../library/open.tsx";
import { t } from "../link/language.ts";
import { one } from "../link/views.ts";
import { attempt } from "../ui/Toast.tsx";
import { book } from "./book.ts";
import { write } from "./ModuleEditor.tsx";
import { OriginalDownloads } from "./Original.tsx";
import { ShippedModule } from "./ShippedModule.tsx";
import { UploadButton } from "./Upload.tsx";

export function ModulePicker() {
  const view = one("module");
  const others = Object.entries(view?.others ?? {});
  return (
    <div class="module-shelf stack">
      {view && (
        <section class="card stack">
          <h2>
            <bdi>{book.value?.title}</bdi>
          </h2>
          {book.value?.summary && <p class="prose">{book.value.summary}</p>}
          <p class="muted">{t("Changes keep its progress, and whatever the players have been given.")}</p>
          <div class="row">
            <button type="button" onClick={() => write()}>{t("Edit it here")}</button>
            <UploadButton label={t("Load an edited copy")} options={{ edits: view.revision }} />
            <UploadButton label={t("Load an edited folder")} folder options={{ edits: view.revision }} />
          </div>
          <OriginalDownloads />
        </section>
      )}
      <ShippedModule loaded={[book.value?.title, ...others.map(([, title]) => title)]} />
      <section class="card stack">
        <h2>{view ? t("The next module") : t("Your own module")}</h2>
        <p class="muted">
          {view
            ? t(
              "Drop it anywhere on this page. The investigators go on as they are, and you can come back to this one.",
            )
            : t(
              "Drop a PDF, a Word file, Markdown or plain text anywhere on this page, with any pictures that came with it. A zip or a folder of Obsidian notes will do too. Players see none of it until you give it to them.",
            )}
        </p>
        <div class="row">
          <UploadButton label={t("Choose files or a zip")} />
          <UploadButton label={t("Choose a folder")} folder />
          <button type="button" onClick={() => write({ fresh: true })}>{t("Write or paste one")}</button>
          {hasLibrary() && (
            <button type="button" onClick={() => openLibrary("module")}>{t("From another table")}</button>
          )}
        </div>
      </section>
      {others.length > 0 && (
        <section class="card">
          <h2>{t("Also at this table")}</h2>
          <ul class="rows">
            {others.map(([module, title]) => (
              <li key={module}>
                <span class="grow">{title}</span>
                <button type="button" onClick={() => attempt({ type: "return-to-module", module })}>
                  {t("Return to it")}
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
