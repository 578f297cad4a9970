/** The Keeper's shelf of spells and tomes. What an investigator knows is a panel on their sheet. */

import { t } from "../link/language.ts";
import { all, here, one } from "../link/views.ts";
import type { SpellOrTomeView } from "../protocol.ts";
import { openSheet } from "../sheet/open.ts";
import { ActionButton } from "../ui/Action.tsx";
import { bringIntoView } from "../ui/places.ts";
import { frontTab, type PageFeature } from "../ui/slots.ts";
import "./magic.css";

const HEADINGS = { spell: t("Spells"), tome: t("Tomes") };

export const magic: PageFeature = {
  tabs: [{ id: "magic", label: t("Magic"), View: Library, when: () => all("works").length > 0 }],
  searchKinds: Object.entries(HEADINGS).map(([kind, label]) => ({ kind, label, open })),
};

/** The Keeper's hit is on the shelf. A player's has the id of the character who knows it. */
function open(id: string, words: string[]): void {
  if (here().keeper) return void (frontTab.value = "magic");
  openSheet(id);
  bringIntoView(`person:${id}`, words);
}

function Library() {
  const works = all("works").toSorted((one, other) => one.name.localeCompare(other.name));
  const actions = one("actions")?.actions ?? [];
  return (
    <div class="shelf">
      {(["spell", "tome"] as const).map((kind) => {
        const define = actions.find((action) => action.command.type === `define-${kind}`);
        return (
          <section key={kind}>
            <header>
              <h2 class="label">{HEADINGS[kind]}</h2>
              {define && <ActionButton action={define} kind="small" />}
            </header>
            {works.filter((work) => work.kind === kind).map((work) => <SpellOrTome key={work.id} work={work} />)}
          </section>
        );
      })}
    </div>
  );
}

function SpellOrTome({ work }: { work: SpellOrTomeView }) {
  return (
    <article class="secret" aria-label={work.name} data-place={`${work.kind}:${work.id}`}>
      <h3>
        <bdi>{work.name}</bdi>
      </h3>
      <small>{work.facts}</small>
      {work.text && <p class="prose">{work.text}</p>}
      <div class="row">
        {work.actions.map((action) => (
          <ActionButton
            key={action.command.type}
            action={action}
            title={t("{action}: {name}", { action: action.label, name: work.name })}
            kind={action.often ? "small" : "small plain"} // plain: classes
          />
        ))}
      </div>
    </article>
  );
}
