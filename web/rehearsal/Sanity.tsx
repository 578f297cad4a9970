import { useState } from "preact/hooks";
import { t } from "../link/language.ts";
import { call } from "../link/socket.ts";
import { all } from "../link/views.ts";
import type { ModuleSanityRolls } from "../protocol.ts";
import { useLoaded } from "../ui/useLoaded.ts";
import { Party, Rehearsal, toggled } from "./Rehearsal.tsx";

export function SanityRehearsal() {
  const found = useLoaded<ModuleSanityRolls>(async () => await (await call("rehearsal/frights")).json());
  if (!found) return <p class="empty">{t("Reading the module…")}</p>;
  return found.frights.length ? <Rolls {...found} /> : <p class="empty">{t("This module has no Sanity rolls.")}</p>;
}

function Rolls({ revision, frights: rolls }: ModuleSanityRolls) {
  const investigators = all("characters").filter((each) => each.role === "investigator" && !each.lost);
  const [party, setParty] = useState(investigators.map((each) => each.id));
  const [leftOut, setLeftOut] = useState(rolls.flatMap((each, place) => each.in_ending ? [place] : []));
  const [newDays, setNewDays] = useState<number[]>([]);
  return (
    <Rehearsal options={(seed) => ({ type: "sanity", seed, party, revision, left_out: leftOut, new_days: newDays })}>
      <Party among={investigators} party={party} set={setParty} />
      <fieldset>
        <legend>{t("The rolls, in order. Mark “New day” where a night passes first.")}</legend>
        <ul class="rows">
          {rolls.map(({ section, loss, words, unavoidable }, place) => (
            <li key={place}>
              <label class="flag grow">
                <input
                  type="checkbox"
                  checked={!leftOut.includes(place)}
                  onChange={() => setLeftOut(toggled(leftOut, place))}
                />
                <span>
                  {section} · {unavoidable ? t("{loss}, no roll", { loss: loss.split("/")[1]! }) : loss}{" "}
                  <small>{words}</small>
                </span>
              </label>
              <button
                type="button"
                class="small"
                aria-label={t("New day before {section}, {loss}", { section, loss })}
                aria-pressed={newDays.includes(place) && !leftOut.includes(place)}
                disabled={leftOut.includes(place)}
                onClick={() =>
                  setNewDays(toggled(newDays, place))}
              >
                {t("New day")}
              </button>
            </li>
          ))}
        </ul>
      </fieldset>
    </Rehearsal>
  );
}
