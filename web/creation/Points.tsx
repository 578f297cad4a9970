/** Sharing out points, with a running total. */

import { useSignal } from "@preact/signals";
import { isSought, rich, t, term } from "../link/language.ts";
import type { PointsPart, PointsRow } from "../protocol.ts";
import { AutosaveInput } from "../ui/AutosaveInput.tsx";
import { toast } from "../ui/Toast.tsx";
import { draftName, revise, useOptimistic } from "./revise.ts";
import { SkillSearch } from "./SkillSearch.tsx";

export function Points({ part }: { part: PointsPart }) {
  const query = useSignal("");
  const saved = Object.fromEntries(part.rows.filter((row) => row.points).map((row) => [row.name, row.points]));
  const [points, setPoints] = useOptimistic(saved, (value) => revise(part, value));
  const spent = Object.values(points).reduce((sum, each) => sum + each, 0);
  const left = part.budget === null ? Infinity : part.budget - spent;
  const give = (name: string, amount: number) => setPoints({ ...points, [name]: amount });
  return (
    <section class="points">
      <header class={left < 0 ? "tally over" : "tally"}>
        <h4 class="label grow">{part.label}</h4>
        {part.budget !== null && (
          <>
            <span role="status">
              {left < 0
                ? rich("{points} too many", { points: <b>{-left}</b> })
                : rich("{points} left", { points: <b>{left}</b> })}{" "}
              <small>{t("of {most}", { most: part.budget })}</small>
            </span>
            <progress aria-label={t("Points used")} max={part.budget} value={spent} />
          </>
        )}
      </header>
      {part.searchable && (
        <SkillSearch
          query={query.value}
          names={part.rows.map((row) => row.name)}
          set={(text) => query.value = text}
          add={(name) => give(name, part.stride)}
        />
      )}
      <ul class="rows">
        {part.rows.filter((row) => isSought(row.name, query.value)).map((row) => (
          <Stepper
            key={row.name}
            part={part}
            row={{ ...row, points: points[row.name] ?? 0 }}
            left={left}
            set={(amount) => give(row.name, amount)}
          />
        ))}
      </ul>
    </section>
  );
}

/** The buttons keep within the rules. Typing can go past them, for a Keeper who allows it. */
function Stepper({ part, row, left, set }: {
  part: PointsPart;
  row: PointsRow;
  left: number;
  set: (points: number) => void;
}) {
  const sign = part.subtracts ? -1 : 1;
  const value = row.base + sign * row.points;
  const toRound = (direction: number) =>
    ((-direction * value) % part.stride + part.stride) % part.stride || part.stride;
  const more = Math.min(toRound(sign), left, row.most - row.points);
  const fewer = Math.min(toRound(-sign), row.points);
  const [down, up] = part.subtracts ? [Math.max(0, more), -fewer] : [-fewer, Math.max(0, more)];
  const name = term(row.name);
  const button = (change: number, label: string, symbol: string) => (
    <button
      type="button"
      class="icon"
      aria-label={label}
      disabled={!change}
      onClick={() => set(row.points + change)}
    >
      {symbol}
    </button>
  );
  function typed(text: string) {
    const digits = text.normalize("NFKC").trim();
    if (/^\d{0,3}$/.test(digits)) set(Math.max(0, sign * (Number(digits || row.base) - row.base)));
    else toast(t("Type a whole number for {name}.", { name }));
    return Promise.resolve(true);
  }
  const notes = [row.base > 0 && t("from {base}", { base: row.base }), row.note].filter(Boolean);
  return (
    <li class={row.points > row.most ? "over" : row.points ? "raised" : ""}>
      <span class="grow">
        {name}
        <small>{notes.join(" · ")}</small>
      </span>
      {button(down, t("Lower {name}", { name }), "−")}
      <AutosaveInput
        name={draftName({ field: part.field, key: row.name })}
        numeric
        label={name}
        value={String(value)}
        save={typed}
      />
      {button(up, t("Raise {name}", { name }), "+")}
    </li>
  );
}
