import { isMyTurn } from "../fight/turn.ts";
import { t } from "../link/language.ts";
import { one } from "../link/views.ts";
import type { Action, Aside } from "../protocol.ts";
import { ActionButton } from "../ui/Action.tsx";
import { openDialog } from "../ui/Dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import type { PageFeature } from "../ui/slots.ts";
import "./chase.css";

const ChasePane = lazy(async () => (await import("./ChasePane.tsx")).ChasePane);
const ChaseStage = lazy(async () => (await import("./ChasePane.tsx")).ChaseStage, { quietly: true });
const ChaseRehearsal = lazy(async () => (await import("./Rehearse.tsx")).ChaseRehearsal);

const isOn = () => Boolean(one("chase"));

export const chase: PageFeature = {
  // It takes the place of the fight's tab, so whatever leads to that leads here.
  tabs: [{ id: "fight", label: t("Chase"), View: ChasePane, when: isOn, news: isMyTurn }],
  stage: [() => isOn() ? <ChaseStage /> : null],
  asideParts: [RouteButtons],
  tools: [{
    label: t("Rehearse a chase"),
    hint: t("Run it a thousand times, and see who gets away."),
    group: "Fight",
    run: () => rehearse(startForm()!),
    when: () => startForm() !== undefined,
  }],
};

/** The Keeper's, while no chase is on. */
function startForm(): Action | undefined {
  return one("actions")?.actions.find((action) => action.command.type === "start-chase");
}

function rehearse(form: Action): void {
  openDialog(t("Rehearse a chase"), <ChaseRehearsal form={form} />, { wide: true });
}

function RouteButtons({ aside: { route } }: { aside: Aside }) {
  const blank = typeof route === "string" && startForm();
  if (!blank) return null;
  const form = { ...blank, command: { ...blank.command, route } };
  return (
    <div class="row">
      <ActionButton action={form} kind="small" />
      <button type="button" class="small plain" onClick={() => rehearse(form)}>{t("Rehearse")}</button>
    </div>
  );
}
