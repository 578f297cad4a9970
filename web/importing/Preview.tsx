import type { Previewed } from "../protocol.ts";

/** What somebody has decided about a previewed character. */
export interface Pick {
  name: string;
  taken: boolean;
}

export function Preview({ character: { sheet, summary, notes, unread, margins, portrait }, pick, control, onChange }: {
  character: Previewed;
  pick: Pick;
  /** How one of several is chosen. */
  control: "checkbox" | "radio" | null;
  onChange: (pick: Pick) => void;
}) {
  const outOf = (now: number | null, most: number | null) => now === null || now === most ? now : `${now}/${most}`;
  const derived = {
    HP: outOf(summary.hp, summary.max_hp),
    Sanity: summary.san,
    MP: outOf(summary.mp, summary.max_mp),
    Luck: summary.luck,
    "Damage bonus": summary.damage_bonus,
    Build: summary.build,
    Move: summary.move,
    Armour: summary.armour || null,
    "Sanity loss": summary.san_loss,
    Stress: margins.stress?.map((die) => `d${die}`).join(" ") || null,
  };
  const skills = Object.entries(sheet.skills ?? {}).toSorted(([, one], [, other]) => other - one);
  const about = [summary.occupation, summary.age && `age ${summary.age}`, ...summary.conditions];
  const written = [
    ...Object.keys(sheet.backstory ?? {}),
    sheet.gear?.length && "Gear",
    sheet.cash && "Money",
    portrait && "Portrait",
    margins.ticks?.length && "Ticks",
    margins.debts?.length && "Debts",
  ].filter(Boolean);
  return (
    <article class={pick.taken ? "card" : "card left"} aria-label={sheet.name}>
      <header>
        {control && (
          <input
            type={control}
            name="taken"
            aria-label={`Import ${sheet.name}`}
            checked={pick.taken}
            onChange={(event) => onChange({ ...pick, taken: event.currentTarget.checked })}
          />
        )}
        <input
          aria-label="Name"
          maxLength={80}
          value={pick.name}
          onInput={(event) => onChange({ ...pick, name: event.currentTarget.value })}
        />
        <small>{about.filter(Boolean).join(" · ")}</small>
      </header>
      <Remarks title="Not read" kind="unread" remarks={unread} />
      <Remarks title="Converted or assumed" kind="assumed" remarks={notes} />
      <Figures figures={Object.entries(summary.characteristics)} />
      <Figures figures={Object.entries(derived)} />
      <Figures title="Skills" figures={skills} />
      <Figures
        title="Weapons"
        figures={(sheet.weapons ?? []).map((
          each,
        ) => [each.name, `${sheet.skills?.[each.skill] ?? "–"}% ${each.damage}`])}
      />
      {written.length > 0 && <small>Also on the sheet: {written.join(" · ")}</small>}
    </article>
  );
}

function Figures({ title, figures }: { title?: string; figures: [string, string | number | null][] }) {
  const known = figures.filter(([, value]) => value !== null);
  if (!known.length) return null;
  return (
    <p class="derived">
      {title && <span class="label">{title}</span>}
      {known.map(([name, value], place) => (
        <span key={place}>
          {name} <b>{value}</b>
        </span>
      ))}
    </p>
  );
}

function Remarks({ title, kind, remarks }: { title: string; kind: string; remarks: string[] }) {
  if (!remarks.length) return null;
  return (
    <div class={`remarks ${kind}`}>
      <h3 class="label">{title}</h3>
      <ul>{remarks.map((remark) => <li key={remark}>{remark}</li>)}</ul>
    </div>
  );
}
