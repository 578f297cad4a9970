/** The voices that a line can be said in. A command is a command in all of them. */

import { currentGroup } from "../link/groups.ts";
import { t } from "../link/language.ts";
import { all, here, mine } from "../link/views.ts";
import type { CharacterCard, Command, Say } from "../protocol.ts";

export interface Voice {
  key: string;
  label: string;
  /** Stands in the empty box. */
  hint?: string;
  command: (text: string) => Command;
}

const saying = (how: Partial<Say>) => (text: string): Command => ({ ...how, type: "say", text });

export function voices(): Voice[] {
  const { keeper, seat } = here();
  const group = keeper ? currentGroup()?.name : undefined;
  const hint = group && t("Heard by: {group}", { group });
  return [
    ...keeper ? [{ key: "narration", label: t("Narrate"), hint, command: saying({}) }] : [],
    ...speakers().map(({ id, name, hidden }) => ({
      key: id,
      label: hidden ? t("As {name} (hidden)", { name }) : t("As {name}", { name }),
      hint: hidden ? t("Heard as “A voice”") : hint,
      command: saying({ character: id }),
    })),
    ...all("extras").map(({ id, name }) => ({
      key: id,
      label: t("As {name}", { name }),
      hint,
      command: saying({ extra: name }),
    })),
    { key: "talk", label: t("Table talk"), command: saying({ voice: "talk" }) },
    ...all("seats").filter(({ id }) => id !== seat).map(({ id, name }) =>
      whispering({ key: `to:${id}`, label: t("Whisper to {name}", { name }) })
    ),
  ];
}

/** Its key is `to:` and the listener's seat. */
export function whispering({ key, label }: Pick<Voice, "key" | "label">): Voice {
  return { key, label, hint: t("Whisper…"), command: saying({ to: [key.slice("to:".length)] }) };
}

function speakers(): CharacterCard[] {
  const { keeper, seat } = here();
  if (keeper) return all("characters").filter((card) => card.role === "npc");
  const others = all("characters").filter((card) => card.player === seat && !card.current && !card.lost);
  return mine.value ? [mine.value, ...others] : [];
}
