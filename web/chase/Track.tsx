/** The track: a road to look at, and a list of locations to a screen reader. */

import { nameOf } from "../fight/turn.ts";
import { listed, t } from "../link/language.ts";
import { one } from "../link/views.ts";
import type { ChaseView, LocationView, ObstacleView, RunnerView } from "../protocol.ts";
import { perform } from "../ui/Action.tsx";
import { Portrait } from "../ui/Picture.tsx";

export const SIDES = { quarry: t("Quarry"), pursuer: t("Pursuers") };

export function Track({ chase }: { chase: ChaseView }) {
  const unseen = chase.runners.filter((runner) => runner.location === null);
  return (
    <ol class="chase-track" aria-label={t("The track")}>
      {chase.locations.map((location, place) => (
        <Location
          key={location.number}
          chase={chase}
          location={location}
          afterAGap={place > 0 && chase.locations[place - 1]!.number < location.number - 1}
        />
      ))}
      {unseen.length > 0 && (
        <li class="far">
          <div class="stop">
            <div class="road">
              <span class="spot">
                <Tokens runners={unseen} />
              </span>
            </div>
            <small>
              {t("Out of sight")} <Names runners={unseen} />
            </small>
          </div>
        </li>
      )}
    </ol>
  );
}

function Location({ chase, location, afterAGap }: { chase: ChaseView; location: LocationView; afterAGap: boolean }) {
  const { number, name, obstacle, refuge, unseen, change } = location;
  const label = t("Location {number}", { number });
  const form = chase.obstacle_form;
  const present = chase.runners.filter((runner) => runner.location === number);
  return (
    <li class={[unseen && "unseen", afterAGap && "far", refuge && "refuge"].filter(Boolean).join(" ")}>
      {obstacle && <Obstacle obstacle={obstacle} />}
      <div class="stop">
        <div class="road">
          <span class="spot">
            {form && change
              ? (
                <button
                  type="button"
                  class="marker"
                  aria-label={t("{action}: {name}", { action: form.label, name: label })}
                  title={form.label}
                  onClick={() => perform({ ...form, command: change })}
                >
                  {number}
                </button>
              )
              : <span class="marker" role="img" aria-label={label}>{number}</span>}
            <Tokens runners={present} />
          </span>
        </div>
        <small>
          {name} {refuge && <b>{t("Safety", { context: "the end of a chase" })}</b>}
          {unseen && <span class="unspoken">{t("Out of sight")}</span>}
          <Names runners={present} />
        </small>
      </div>
    </li>
  );
}

const KINDS = { hazard: t("Hazard", { context: "in a chase" }), barrier: t("Barrier", { context: "in a chase" }) };
const SIGNS = {
  hazard: "M12 3 22 21H2ZM12 10v5m0 2.5v1",
  barrier: "M2 4h20v17H2ZM2 10h20M2 15.5h20M12 4v6M7 10v5.5M17 10v5.5M12 15.5V21",
};

function Obstacle({ obstacle }: { obstacle: ObstacleView }) {
  return (
    <div class={`stop obstacle ${obstacle.kind}`}>
      <div class="road">
        <svg viewBox="0 0 24 24" role="img">
          <title>{KINDS[obstacle.kind]}</title>
          <path d={SIGNS[obstacle.kind]} />
        </svg>
      </div>
      <small>
        <b dir="auto">{obstacle.name}</b> {obstacle.terms.map((each) => <div key={each}>{each}</div>)}
      </small>
    </div>
  );
}

function Tokens({ runners }: { runners: RunnerView[] }) {
  return <>{runners.map((runner) => <RunnerToken key={runner.id} runner={runner} />)}</>;
}

function RunnerToken({ runner }: { runner: RunnerView }) {
  const card = one("characters", runner.id);
  if (!card) return null;
  const hasTheTurn = one("fight")?.now === runner.id;
  const classes = ["runner-token", runner.side, runner.driver && "aboard", hasTheTurn && "now"];
  return (
    <span class={classes.filter(Boolean).join(" ")}>
      <Portrait card={card} />
    </span>
  );
}

function Names({ runners }: { runners: RunnerView[] }) {
  return (
    <>
      {Object.entries(SIDES).map(([side, label]) => {
        const names = runners.filter((each) => each.side === side).map((each) => nameOf(each.id));
        return names.length > 0 && (
          <div key={side} class={side}>
            <span class="unspoken">{label}</span> {listed(names)}
          </div>
        );
      })}
    </>
  );
}
