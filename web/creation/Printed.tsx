/** A sheet on paper. It is drawn only while the browser prints. */

import { render } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { t, term } from "../link/language.ts";
import { ask } from "../link/socket.ts";
import { here, one } from "../link/views.ts";
import type { PlayersSheet, Score, Weapon, WeaponView } from "../protocol.ts";
import type { SheetProps } from "../sheet/props.ts";
import { derivedOf, moneyOf } from "../sheet/Sheet.tsx";
import { byName } from "../sheet/Skills.tsx";
import { usePicture } from "../ui/Picture.tsx";
import { useLoaded } from "../ui/useLoaded.ts";

const SHORT_ENTRY = 24;

export function PrintButton({ id }: { id: string }) {
  const button = useRef<HTMLButtonElement>(null);
  const portrait = usePicture(one("characters", id)?.portrait);
  const copy = useSheetToPrint(id);
  const arms = one("arms", id)?.arms;
  useEffect(() => {
    const paper = Object.assign(document.createElement("div"), { className: "printed" });
    function draw() {
      const card = one("characters", id);
      // The browser's own Print command gives the sheet too, while it is in front.
      if (!card || !copy || button.current?.closest("[inert]")) return;
      render(<Printed card={card} {...copy} arms={arms} portrait={portrait} />, document.body.appendChild(paper));
    }
    const listening = new AbortController();
    addEventListener("beforeprint", draw, listening);
    addEventListener("afterprint", () => paper.remove(), listening);
    return () => {
      listening.abort();
      paper.remove();
    };
  }, [id, portrait, copy, arms]);
  return <button type="button" class="plain print" ref={button} onClick={() => print()}>{t("Print this sheet")}
  </button>;
}

/** The Keeper prints an investigator as the player sees them. It is fetched beforehand: printing waits for nothing. */
function useSheetToPrint(id: string): PlayersSheet | undefined {
  const [sheet, marks] = [one("sheets", id), one("marks", id)];
  const forAnother = here().keeper && one("characters", id)?.role === "investigator";
  const theirs = useLoaded(
    async () =>
      forAnother ? await ask({ type: "read-players-sheet", character: id }).catch(() => undefined) : undefined,
    [sheet, marks],
  );
  const own = useMemo(() => sheet && marks && { sheet, marks }, [sheet, marks]);
  return !forAnother ? own : theirs?.sheet.id === id ? theirs : undefined;
}

function Printed(
  { card, sheet, marks, arms, portrait }: SheetProps & PlayersSheet & { arms?: WeaponView[]; portrait?: string },
) {
  const { age, residence, birthplace } = sheet;
  const about = [card.occupation, age && t("aged {age}", { age }), sheet.pronouns, ...card.conditions.map(term)];
  const places = [
    residence && t("Lives in {place}", { place: residence }),
    birthplace && t("Born in {place}", { place: birthplace }),
  ];
  return (
    <>
      <header>
        {portrait && <img src={portrait} alt="" />}
        <div>
          <h1>
            <bdi>{card.name}</bdi>
          </h1>
          <p>{about.filter(Boolean).join(" · ")}</p>
          <p>{places.filter(Boolean).join(" · ")}</p>
        </div>
      </header>
      <div class="boxes">{sheet.characteristics.map((score) => <Line key={score.name} score={score} />)}</div>
      <div class="boxes">
        {sheet.vitals.map(({ name, value, most }) => (
          <p key={name}>
            <span>{term(name)}</span> <b>{value ?? "–"}</b> <small>{most ? t("of {most}", { most }) : ""}</small>
          </p>
        ))}
      </div>
      <Pairs pairs={[...derivedOf(sheet), [t("Attacks a round"), card.role === "npc" ? sheet.attacks : null]]} />
      <h2>{t("Skills")}</h2>
      <div class="columns">
        {sheet.skills.toSorted(byName).map((score) => (
          <Line key={score.name} score={score} mark={marks.skills[score.name]} />
        ))}
      </div>
      <Weapons weapons={sheet.weapons} arms={arms ?? []} />
      <section>
        <h2>{t("Gear and money")}</h2>
        <p>{sheet.gear.join(" · ")}</p>
        <Pairs pairs={moneyOf(sheet)} />
      </section>
      {sheet.panels.filter((panel) => panel.dice || panel.lines).map((panel) => (
        <section key={panel.title}>
          <h2>{panel.title}</h2>
          {panel.dice && <p>{panel.dice.map((sides) => `d${sides}`).join(" ")}</p>}
          {panel.lines?.map((line) => <p key={line}>{line}</p>)}
        </section>
      ))}
      <Backstory entries={Object.entries(sheet.backstory)} withBlanks={card.role !== "npc"} />
    </>
  );
}

/** `arms` are the sheet's weapons, then any fists, and last the manoeuvre, which is no weapon. */
function Weapons({ weapons, arms }: { weapons: readonly Weapon[]; arms: WeaponView[] }) {
  const heads = [
    t("Skill"),
    t("Damage"),
    t("Impales"),
    t("Yards"),
    t("Shots a round"),
    t("Holds", { context: "rounds in a gun" }),
    t("Malfunction"),
  ];
  return (
    <table>
      <thead>
        <tr>
          <th>{t("Weapons")}</th>
          {heads.map((head) => <th key={head}>{head}</th>)}
        </tr>
      </thead>
      <tbody>
        {arms.slice(0, -1).map(({ name, value, detail }, place) => {
          const weapon = weapons[place];
          const shots = weapon?.automatic ? t("{shots} or automatic", { shots: weapon.shots ?? 1 }) : weapon?.shots;
          return (
            <tr key={name}>
              <th>{name}</th>
              <td>
                <b>{value}</b> <small>{levels(value)}</small>
              </td>
              <td>{detail}</td>
              <td>{weapon?.impales && t("Yes")}</td>
              <td>{weapon?.ranges.join(" / ")}</td>
              <td>{weapon?.ranges.length ? shots : null}</td>
              <td>{weapon?.capacity}</td>
              <td>{weapon?.malfunction}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** The blanks to write in come first, so that a second page never holds only headings. */
function Backstory({ entries, withBlanks }: { entries: [string, string][]; withBlanks: boolean }) {
  const blank = entries.filter(([, text]) => withBlanks && !text);
  const [first, ...rest] = entries.filter(([, text]) => text).map(([heading, text]) => (
    <p key={heading} class={text.length < SHORT_ENTRY ? "past short" : "past"}>
      <b class="run-in">{term(heading)}</b> {text}
    </p>
  ));
  if (!first && !blank.length) return null;
  return (
    <>
      <section>
        <h2>{t("Backstory")}</h2>
        <div class="blanks">{blank.map(([heading]) => <b key={heading} class="run-in">{term(heading)}</b>)}</div>
        {first}
      </section>
      {rest}
    </>
  );
}

const levels = (value: number) => `${Math.floor(value / 2)} / ${Math.floor(value / 5)}`;

function Line({ score: { name, value, trained }, mark }: { score: Score; mark?: string }) {
  return (
    <p class={trained ? "trained" : ""}>
      <i>{mark}</i> <span>{term(name)}</span> <b>{value ?? "–"}</b> <small>{value !== null && levels(value)}</small>
    </p>
  );
}

function Pairs({ title, pairs }: { title?: string; pairs: [string, string | number | null][] }) {
  return (
    <p class="inline">
      {title && <b>{title}</b>}
      {pairs.filter(([, value]) => value !== null && value !== "").map(([name, value]) => (
        <span key={name}>
          {name} <b>{value}</b>
        </span>
      ))}
    </p>
  );
}
