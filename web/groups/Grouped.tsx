/** The Keeper's list of investigators, by group. */

import type { ComponentChildren } from "preact";
import { t } from "../link/language.ts";
import { one } from "../link/views.ts";
import type { CharacterCard, GroupView } from "../protocol.ts";
import { openDialog } from "../ui/Dialog.tsx";
import { Menu } from "../ui/Menu.tsx";
import { perform } from "../ui/Action.tsx";
import { attempt } from "../ui/Toast.tsx";
import { dragged, dropTarget } from "./dragging.ts";

const REST = "table";

export function Grouped({ cards, draw }: { cards: CharacterCard[]; draw: (card: CharacterCard) => ComponentChildren }) {
  const view = one("groups");
  return (
    <>
      {view
        ? view.groups.map((group) => (
          <section
            key={group.id}
            class="party-group"
            aria-label={group.name}
            aria-current={group.id === view.current}
            {...dropTarget(group)}
          >
            <GroupHeading group={group} />
            {cards.filter(({ id }) => group.members.includes(id)).map(draw)}
          </section>
        ))
        : cards.map(draw)}
      {cards.some(({ id }) => id === dragged.value) && (
        <p class="new-group" {...dropTarget()}>{t("Drop here to make a new group")}</p>
      )}
    </>
  );
}

function GroupHeading({ group: { id, name } }: { group: GroupView }) {
  const rename = () =>
    perform({
      label: t("Rename"),
      command: { type: "rename-group", group: id, name },
      fields: [{ type: "words", name: "name", label: t("Name"), hint: t("Only they will see this name.") }],
    });
  const tools = [
    { label: t("Rename"), run: rename },
    { label: t("Rejoin the rest"), run: () => attempt({ type: "reunite", group: id }) },
  ];
  return (
    <header>
      <h3 dir="auto">{name}</h3>
      {id !== REST && (
        <button
          type="button"
          class="plain icon"
          aria-label={t("Actions for {name}", { name })}
          onClick={() => openDialog(name, <Menu tools={tools} />)}
        >
          ⋯
        </button>
      )}
    </header>
  );
}
