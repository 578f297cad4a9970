/** The Keeper's private pages. */

import { useEffect, useRef } from "preact/hooks";
import { t } from "../link/language.ts";
import { one } from "../link/views.ts";
import { NotesBox } from "../notes/NotesBox.tsx";
import { keepersPage } from "../notes/sources.ts";
import { Written } from "../notes/Written.tsx";
import { Linking } from "./Linking.tsx";
import { currentPage, everyPage, openPage, pages, writing } from "./pages.ts";
import { folded, readLink, targets } from "./targets.ts";

export function Notebook() {
  const current = currentPage(), id = current.value, text = one("pages", id)?.text.trim();
  const listed = pages(), isWriting = writing.value || !text;
  const leaf = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (writing.value) leaf.current!.querySelector("textarea")?.focus();
  }, [writing.value, id]);
  function begin() {
    current.value = everyPage().find(({ text }) => !text.trim())?.id ?? Math.random().toString(36).slice(2);
    writing.value = true;
  }
  return (
    <div class="notebook">
      <div class="row">
        <select
          class="grow"
          aria-label={t("Page")}
          value={id}
          onChange={(event) => openPage(event.currentTarget.value)}
        >
          {listed.map((page) => <option key={page.id} value={page.id} dir="auto">{page.title}</option>)}
          {!text && <option value={id}>{t("A blank page")}</option>}
        </select>
        <button type="button" class="small" disabled={!text} onClick={begin}>{t("New page")}</button>
        <button type="button" class="small" disabled={!text} onClick={() => writing.value = !isWriting}>
          {isWriting ? t("Done") : t("Write")}
        </button>
      </div>
      <div
        ref={leaf}
        class="notebook-leaf secret"
        data-place={text && `notebook:${id}`}
        onInput={() => writing.value = true}
      >
        {isWriting
          ? (
            <Linking key={id}>
              <NotesBox
                source={keepersPage(id)}
                label={t("Notebook")}
                placeholder={t("The first line is the page’s title.")}
                hint={t("Only you can read this. Type [[ to link to a person or a section.")}
              />
            </Linking>
          )
          : <Linked text={text} />}
      </div>
    </div>
  );
}

export function Linked({ text }: { text: string }) {
  const known = new Map(targets().map((target) => [folded(target.name), target]));
  function link(inner: string) {
    const { name, words } = readLink(inner), target = known.get(name) ?? known.get(`#${name}`);
    return target ? <a href="#" onClick={(event) => (event.preventDefault(), target.open())}>{words}</a> : (
      <span
        class="notebook-dangling"
        title={t("Nobody at the table and no section of the open module has this name.")}
      >
        {words}
      </span>
    );
  }
  return <Written text={text} link={link} />;
}
