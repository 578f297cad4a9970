import { useState } from "preact/hooks";
import { t } from "../link/language.ts";
import { all } from "../link/views.ts";
import { book } from "../module/book.ts";
import type { CharacterCard } from "../protocol.ts";
import { Party, Rehearsal } from "./Rehearsal.tsx";

const MOST_COPIES = 30;

const stands = (card: CharacterCard) =>
  !card.lost && !card.conditions.some((each) => each === "unconscious" || each === "dying");

export function FightRehearsal() {
  const able = all("characters").filter(stands);
  const [party, setParty] = useState(able.filter((each) => each.role === "investigator").map((each) => each.id));
  const [copies, setCopies] = useState<Record<string, number>>({});
  const candidates = [
    ...able.filter(({ id, role }) => role === "npc" && !party.includes(id))
      .map(({ id, name }) => ({ id, name, in_module: false })),
    ...(book.value?.sections ?? []).flatMap((section) => section.npcs)
      .map(({ id, sheet }) => ({ id, name: sheet.name, in_module: true })),
  ];
  const opponents = candidates.map(({ id, in_module }) => ({ id, in_module, copies: copies[id] ?? 0 }))
    .filter((each) => each.copies);
  return (
    <Rehearsal options={(seed) => ({ type: "fight", seed, party, opponents })}>
      <Party among={able} party={party} set={setParty} />
      <fieldset>
        <legend>{t("Opponents")}</legend>
        <ul class="rows">
          {candidates.map(({ id, name, in_module }) => (
            <li key={id}>
              <span class="grow">
                {name} <small>{in_module ? t("In the module") : t("At the table")}</small>
              </span>
              <Counter name={name} count={copies[id] ?? 0} set={(count) => setCopies({ ...copies, [id]: count })} />
            </li>
          ))}
        </ul>
        {!candidates.length && (
          <small>{t("There is nobody to fight yet. Add or import an NPC, or load a module.")}</small>
        )}
      </fieldset>
    </Rehearsal>
  );
}

function Counter({ name, count, set }: { name: string; count: number; set: (count: number) => void }) {
  const step = (by: number, label: string, sign: string) => (
    <button
      type="button"
      class="icon"
      aria-label={label}
      disabled={count + by < 0 || count + by > MOST_COPIES}
      onClick={() => set(count + by)}
    >
      {sign}
    </button>
  );
  return (
    <>
      {step(-1, t("One fewer: {name}", { name }), "−")}
      <output class={count ? "" : "muted"} aria-label={t("How many: {name}", { name })}>{count}</output>
      {step(1, t("One more: {name}", { name }), "+")}
    </>
  );
}
