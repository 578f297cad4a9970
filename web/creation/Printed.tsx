/** A sheet on paper. It is drawn only while the browser prints. */

import { render } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { t, term } from "../link/language.ts";
import { ask } from "../link/socket.ts";
import { here, one } from "../link/views.ts";
import type { PlayersSheet, Score, WeaponView } from "../protocol.ts";
import type { SheetProps } from "../sheet/props.ts";
import { derivedOf, moneyOf } from "../sheet/Sheet.tsx";
import { byName } from "../sheet/Skills.tsx";
import { usePicture } from "../ui/Picture.tsx";
import { useLoaded } from "../ui/useLoaded.ts";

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
  const skills = new Map(sheet.skills.map((skill) => [skill.name, skill.value]));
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
          <h1>{card.name}</h1>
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
      <Pairs pairs={derivedOf(sheet)} />
      <h2>{t("Skills")}</h2>
      <div class="columns">
        {sheet.skills.toSorted(byName).map((score) => (
          <Line key={score.name} score={score} mark={marks.skills[score.name]} />
        ))}
      </div>
      {sheet.weapons.length > 0 && <h2>{t("Weapons")}</h2>}
      {sheet.weapons.map((weapon, place) => (
        <Pairs
          key={weapon.name}
          title={term(weapon.name)}
          pairs={[
            [term(weapon.skill), skills.get(weapon.skill) ?? t("at its base")],
            [t("Damage"), arms?.[place]?.detail ?? weapon.damage],
            [t("Yards"), weapon.ranges.join(" / ")],
            [t("Holds", { context: "rounds in a gun" }), weapon.capacity],
            [t("Malfunction"), weapon.malfunction],
          ]}
        />
      ))}
      <h2>{t("Gear and money")}</h2>
      <p>{sheet.gear.join(" · ")}</p>
      <Pairs pairs={moneyOf(sheet)} />
      {sheet.panels.filter((panel) => panel.dice || panel.lines).map((panel) => (
        <p key={panel.title}>
          <b>{panel.title}.</b> {[...panel.dice?.map((sides) => `d${sides}`) ?? [], ...panel.lines ?? []].join(" ")}
        </p>
      ))}
      <h2>{t("Backstory")}</h2>
      <div class="story-lines">
        {Object.entries(sheet.backstory).map(([heading, text]) => (
          <p key={heading}>
            <b>{term(heading)}.</b> {text}
          </p>
        ))}
      </div>
    </>
  );
}

function Line({ score: { name, value, trained }, mark }: { score: Score; mark?: string }) {
  return (
    <p class={trained ? "trained" : ""}>
      <i>{mark}</i> <span>{term(name)}</span> <b>{value ?? "–"}</b>{" "}
      <small>{value !== null && `${Math.floor(value / 2)} / ${Math.floor(value / 5)}`}</small>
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
