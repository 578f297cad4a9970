/** The Keeper's overview of everybody. */

import { draggable } from "../groups/dragging.ts";
import { Grouped } from "../groups/Grouped.tsx";
import { groupOf } from "../link/groups.ts";
import { t } from "../link/language.ts";
import { all, one } from "../link/views.ts";
import type { CharacterCard, ExtraView } from "../protocol.ts";
import { PresenceDot } from "../seats/PresenceDot.tsx";
import { openSeats } from "../seats/Seats.tsx";
import { Conditions } from "../sheet/Conditions.tsx";
import { Gauge } from "../sheet/Gauge.tsx";
import { openSheet } from "../sheet/open.ts";
import { ActionButton, perform } from "../ui/Action.tsx";
import { CharacterMenu } from "../ui/CharacterMenu.tsx";
import { openDialog } from "../ui/Dialog.tsx";
import { Pile } from "../ui/Die.tsx";
import { Menu } from "../ui/Menu.tsx";
import { Meter } from "../ui/Meter.tsx";
import { Portrait } from "../ui/Picture.tsx";
import { toolsIn } from "../ui/tools.ts";
import "./party.css";

export function Party() {
  const cards = all("characters").toSorted((one, other) => +one.lost - +other.lost);
  const [party, npcs] = ["investigator", "npc"].map((role) => cards.filter((card) => card.role === role));
  const choosing = all("seats").filter((seat) => !seat.keeper && !cards.some((card) => card.player === seat.id));
  const add = () => openDialog(t("Add a character"), <Menu tools={toolsIn("Cast")} />);
  return (
    <div class="party">
      <header>
        <h2 class="label">{t("Investigators")}</h2>
        <button type="button" class={party!.length ? "small" : "small primary"} onClick={openSeats}>
          {t("Invite")}
        </button>
      </header>
      <Grouped cards={party!} draw={(card) => <Member key={card.id} card={card} />} />
      {choosing.map((seat) => (
        <p class="muted" key={seat.id}>
          <PresenceDot seat={seat.id} /> {t("{name} is choosing…", { name: seat.name })}
        </p>
      ))}
      {!party!.length && !choosing.length && (
        <p class="empty">{t("Invite your players. Each picks an investigator.")}</p>
      )}
      <header>
        <h2 class="label">{t("NPCs")}</h2>
        <button type="button" class="small" aria-label={t("Add a character")} onClick={add}>{t("Add")}</button>
      </header>
      {npcs!.map((card) => <Member key={card.id} card={card} />)}
      {all("extras").map((extra) => <Extra key={extra.id} extra={extra} />)}
      {!npcs!.length && !all("extras").length && (
        <p class="empty">{t("Add one here, or bring one in from the module.")}</p>
      )}
    </div>
  );
}

/** Somebody who has spoken, and has no sheet. */
function Extra({ extra: { name, give_sheet, forget } }: { extra: ExtraView }) {
  return (
    <article class="member extra" aria-label={name}>
      <strong class="grow" dir="auto">{name}</strong>
      <ActionButton action={give_sheet} title={t("Give {name} a sheet", { name })} kind="small" />
      <button
        type="button"
        class="plain icon"
        aria-label={t("Forget {name}", { name })}
        onClick={() => perform(forget)}
      >
        ✕
      </button>
    </article>
  );
}

function Member({ card }: { card: CharacterCard }) {
  const overview = one("overviews", card.id);
  const player = card.player ? one("seats", card.player) : undefined;
  const mask = one("masks", card.id);
  const npc = card.role === "npc";
  const vitals = overview?.vitals.filter((each) => each.value !== null && (!npc || each.name === "HP")) ?? [];
  // They stand where hit points would.
  const wounds = npc ? undefined : overview?.summaries.find((panel) => panel.id === "wounds");
  return (
    <article
      class={`member ${card.role}${card.hidden ? " secret" : ""}${card.lost ? " lost" : ""}`}
      aria-label={card.name}
      {...draggable(card.id)}
    >
      <button type="button" class="who" onClick={() => openSheet(card.id)}>
        {!npc && <Portrait card={card} />}
        <strong title={card.name} dir="auto">{card.name}</strong>
        {player
          ? (
            <small>
              <PresenceDot seat={player.id} /> {player.name}
            </small>
          )
          : <small>{card.hidden ? t("Hidden") : npc ? groupOf(card.id)?.name : t("No player")}</small>}
      </button>
      <button
        type="button"
        class="plain icon"
        aria-label={t("Actions for {name}", { name: card.name })}
        onClick={() => openDialog(card.name, <CharacterMenu id={card.id} />)}
      >
        ⋯
      </button>
      {mask && <p class="summary true-name">{t("In truth: {name}", { name: mask.name })}</p>}
      {!card.lost && (
        <div class="gauges">
          {wounds && <small class="wounds">{wounds.summary}</small>}
          {vitals.map((score) => <Gauge key={score.name} score={score} />)}
        </div>
      )}
      <Conditions card={card} />
      {!card.lost &&
        overview?.summaries.filter((panel) => panel !== wounds).map((panel) => (
          <p class="summary" key={panel.title}>
            <Pile dice={panel.dice ?? []} /> {panel.summary}
            {panel.meter && <Meter bands={panel.meter} />}
          </p>
        ))}
    </article>
  );
}
