import { t } from "../link/language.ts";
import { Linked } from "./Notebook.tsx";
import { openPage, pages } from "./pages.ts";
import { folded, namesOf, readLink } from "./targets.ts";

/** On a sheet, the lines of the notebook that link to it. */
export function Mentions({ id }: { id: string }) {
  const names = namesOf(id).map(folded);
  const linksHere = (line: string) =>
    [...line.matchAll(/\[\[([^\[\]]+)\]\]/g)].some(([, inner]) => names.includes(readLink(inner!).name));
  const found = pages().map((page) => ({ ...page, lines: page.text.split("\n").filter(linksHere) }))
    .filter(({ lines }) => lines.length);
  if (!found.length) return null;
  return (
    <section class="notebook-mentions secret" aria-label={t("In your notebook")}>
      <h3 class="label">{t("In your notebook")}</h3>
      {found.map((page) => (
        <div key={page.id}>
          <Linked text={page.lines.join("\n")} />
          <button type="button" class="small plain" onClick={() => openPage(page.id)}>{page.title} →</button>
        </div>
      ))}
    </section>
  );
}
