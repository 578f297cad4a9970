import { plural, t, term } from "../link/language.ts";
import type { PreviewedCharacter, Weapon } from "../protocol.ts";

const FIRST_REMARKS = 5;

/** What somebody has decided about a previewed character. */
export interface Decision {
  name: string;
  taken: boolean;
}

export function Preview({ character: { sheet, summary, notes, unread, margins, portrait }, pick, control, onChange }: {
  character: PreviewedCharacter;
  pick: Decision;
  /** How one of several is chosen. */
  control: "checkbox" | "radio" | null;
  onChange: (pick: Decision) => void;
}) {
  const outOf = (now: number | null, most: number | null) => now === null || now === most ? now : `${now}/${most}`;
  const derived = {
    HP: outOf(summary.hp, summary.max_hp),
    Sanity: summary.san,
    MP: outOf(summary.mp, summary.max_mp),
    Luck: summary.luck,
    "Damage Bonus": summary.damage_bonus,
    Build: summary.build,
    Move: summary.move,
    Armour: summary.armour || null,
    "Sanity loss": summary.san_loss,
    Stress: margins.stress?.map((die) => `d${die}`).join(" ") || null,
  };
  const skills = Object.entries(sheet.skills ?? {}).toSorted(([, one], [, other]) => other - one);
  const about = [
    term(summary.occupation ?? ""),
    summary.age && t("age {age}", { age: summary.age }),
    ...summary.conditions.map(term),
  ];
  const written = [
    ...Object.keys(sheet.backstory ?? {}).map(term),
    sheet.gear?.length && t("Gear"),
    sheet.cash && t("Money"),
    portrait && t("Portrait"),
    margins.ticks?.length && t("Ticks", { context: "marks beside skills" }),
    margins.debts?.length && t("Debts"),
    margins.spells?.length && t("Spells"),
    margins.tomes?.length && t("Tomes"),
    (margins.body?.wounds ?? margins.body?.injury) && t("Wounds"),
    margins.mind?.bout && t("A bout"),
    Object.keys(margins.mind?.creatures ?? {}).length && t("Sanity lost to creatures"),
  ].filter(Boolean);
  function weaponLine({ name, skill, damage, capacity }: Weapon): string {
    const line = `${sheet.skills?.[skill] ?? "–"}% ${damage}`;
    const spent = margins.guns?.[name]?.spent;
    return spent && capacity
      ? t("{weapon}, {left} of {capacity} loaded", { weapon: line, left: Math.max(0, capacity - spent), capacity })
      : line;
  }
  return (
    <article class={pick.taken ? "card" : "card left"} aria-label={sheet.name}>
      <header>
        {control && (
          <input
            type={control}
            name="taken"
            aria-label={t("Import {name}", { name: sheet.name })}
            checked={pick.taken}
            onChange={(event) => onChange({ ...pick, taken: event.currentTarget.checked })}
          />
        )}
        <input
          aria-label={t("Name")}
          maxLength={80}
          value={pick.name}
          onInput={(event) => onChange({ ...pick, name: event.currentTarget.value })}
        />
        <small>{about.filter(Boolean).join(" · ")}</small>
      </header>
      <Remarks title={t("Not read")} kind="unread" remarks={unread} />
      <Remarks title={t("Converted or assumed")} kind="assumed" remarks={notes} />
      <Figures figures={Object.entries(summary.characteristics)} />
      <Figures figures={Object.entries(derived)} />
      <Figures title={t("Skills")} figures={skills} />
      <Figures
        title={t("Weapons")}
        figures={(sheet.weapons ?? []).map((each) => [each.name, weaponLine(each)])}
      />
      {written.length > 0 && <small>{t("Also on the sheet: {parts}", { parts: written.join(" · ") })}</small>}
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
          {term(name)} <b>{value}</b>
        </span>
      ))}
    </p>
  );
}

function Remarks({ title, kind, remarks }: { title: string; kind: string; remarks: string[] }) {
  if (!remarks.length) return null;
  const shown = remarks.length > FIRST_REMARKS + 1 ? FIRST_REMARKS : remarks.length;
  const list = (some: string[]) => <ul>{some.map((remark) => <li key={remark}>{remark}</li>)}</ul>;
  return (
    <div class={`remarks ${kind}`}>
      <h3 class="label">{title}</h3>
      {list(remarks.slice(0, shown))}
      {remarks.length > shown && (
        <details>
          <summary>{plural("{count} more", "{count} more", remarks.length - shown)}</summary>
          {list(remarks.slice(shown))}
        </details>
      )}
    </div>
  );
}
