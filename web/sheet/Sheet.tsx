import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t, term } from "../link/language.ts";
import { one } from "../link/views.ts";
import { PrivateNotes } from "../notes/PrivateNotes.tsx";
import type { Panel, SheetView } from "../protocol.ts";
import { ActionButton } from "../ui/Action.tsx";
import { openDialog } from "../ui/Dialog.tsx";
import { Pile } from "../ui/Die.tsx";
import { Menu } from "../ui/Menu.tsx";
import { Meter } from "../ui/Meter.tsx";
import { Portrait } from "../ui/Picture.tsx";
import { slot } from "../ui/slots.ts";
import { characterTools } from "../ui/tools.ts";
import { Conditions } from "./Conditions.tsx";
import { Gauge } from "./Gauge.tsx";
import type { SheetProps } from "./props.ts";
import { SheetEditor } from "./SheetEditor.tsx";
import { openRoll, ScoreButton, Skills } from "./Skills.tsx";

export function Sheet({ card, sheet }: SheetProps) {
  const editing = useSignal(
    sheet.characteristics.every((each) => each.value === null) && !sheet.skills.some((each) => each.trained),
  );
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => root.current!.closest(".pane")?.scrollTo(0, 0), []);
  const about = [card.occupation, sheet.age, sheet.pronouns, card.hidden && t("hidden from the players")];
  return (
    <article class="sheet" ref={root} data-place={`person:${card.id}`}>
      <header>
        <Portrait card={card} />
        <div class="grow">
          <h2>
            <bdi>{card.name}</bdi>
          </h2>
          <small>{about.filter(Boolean).join(" · ")}</small>
        </div>
        <button
          type="button"
          class={editing.value ? "primary" : "plain"}
          onClick={() => editing.value = !editing.value}
        >
          {editing.value ? t("Done") : t("Edit")}
        </button>
      </header>
      {editing.value ? <SheetEditor card={card} sheet={sheet} /> : <InPlay card={card} sheet={sheet} />}
      {slot("sheetFeet").map((Part, place) => <Part key={place} id={card.id} />)}
    </article>
  );
}

function InPlay({ card, sheet }: SheetProps) {
  const moves = one("moves", card.id)?.actions ?? [];
  const derived = derivedOf(sheet).filter(([, value]) => value !== null);
  return (
    <>
      <div class="gauges">
        {sheet.vitals.map((score) =>
          score.rolls === false || score.value === null
            ? <Gauge key={score.name} score={score} />
            : (
              <button type="button" key={score.name} onClick={() => openRoll(sheet, score)}>
                <Gauge score={score} />
              </button>
            )
        )}
      </div>
      <Conditions card={card} />
      {moves.length > 0 && (
        <div class="row moves">
          {moves.filter((action) => action.often).map((action) => <ActionButton key={action.label} action={action} />)}
          <button type="button" onClick={() => openDialog(card.name, <Menu tools={characterTools(card.id)} />)}>
            {t("More…")}
          </button>
        </div>
      )}
      {sheet.panels.map((panel) => <PanelBox key={panel.title} id={card.id} panel={panel} />)}
      <div class="characteristics">
        {sheet.characteristics.map((score) => <ScoreButton key={score.name} sheet={sheet} score={score} />)}
      </div>
      <p class="derived">
        {derived.map(([name, value]) => (
          <span key={name}>
            {name} <b>{value}</b>
          </span>
        ))}
      </p>
      <Skills sheet={sheet} npc={card.role === "npc"} />
      {slot("sheetParts").map((Part, place) => <Part key={place} id={card.id} />)}
      <Written sheet={sheet} />
      <PrivateNotes card={card} />
    </>
  );
}

function PanelBox({ id, panel }: { id: string; panel: Panel }) {
  return (
    <section class="panel">
      <h3 class="label">{panel.title}</h3>
      {panel.dice && <Pile dice={panel.dice} />}
      {panel.meter && <Meter bands={panel.meter} legend />}
      {panel.lines?.map((line) => <p key={line}>{line}</p>)}
      {slot("panelParts").map((Part, place) => <Part key={place} id={id} panel={panel} />)}
      {panel.actions && (
        <div class="row">
          {panel.actions.map((action) => (
            <ActionButton key={action.label} action={action} kind={action.often ? "" : "small"} />
          ))}
        </div>
      )}
    </section>
  );
}

/** Each label, with its sum. */
export function moneyOf(sheet: SheetView): [string, string][] {
  return [[t("Cash"), sheet.cash], [t("Assets"), sheet.assets], [t("Spending level"), sheet.spending]];
}

/** Each label, with its value if there is one. */
export function derivedOf(sheet: SheetView): [string, string | number | null][] {
  const derived = { ...sheet.derived, "Sanity loss": sheet.san_loss };
  return Object.entries(derived).map(([name, value]) => [term(name), value]);
}

function Written({ sheet }: { sheet: SheetView }) {
  const story = [
    ...Object.entries(sheet.backstory).map(([heading, text]) => [term(heading), text]),
    [t("Residence"), sheet.residence],
    [t("Birthplace"), sheet.birthplace],
  ];
  return (
    <>
      <section>
        <h3 class="label">{t("Gear and money")}</h3>
        <p class="prose">
          {sheet.gear.join(" · ") || <span class="muted">{t("Nothing yet. Add some under Edit.")}</span>}
        </p>
        <p class="derived">
          {moneyOf(sheet).map(([name, value]) =>
            value && (
              <span key={name}>
                {name} <b>{value}</b>
              </span>
            )
          )}
        </p>
      </section>
      {story.some(([, text]) => text) && (
        <section class="backstory">
          <h3 class="label">{t("Backstory")}</h3>
          {story.map(([heading, text]) =>
            text && (
              <p class="prose" key={heading}>
                <b>{heading}.</b> {text}
              </p>
            )
          )}
        </section>
      )}
    </>
  );
}
