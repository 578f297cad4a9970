import { t } from "../link/language.ts";
import { one } from "../link/views.ts";
import { isMyTurn } from "../fight/turn.ts";
import { lazy } from "../ui/lazy.tsx";
import type { PageFeature } from "../ui/slots.ts";
import "./chase.css";

const ChasePane = lazy(async () => (await import("./ChasePane.tsx")).ChasePane);
const ChaseStage = lazy(async () => (await import("./ChasePane.tsx")).ChaseStage, { quietly: true });

const isOn = () => Boolean(one("chase"));

export const chase: PageFeature = {
  // It takes the place of the fight's tab, so whatever leads to that leads here.
  tabs: [{ id: "fight", label: t("Chase"), View: ChasePane, when: isOn, news: isMyTurn }],
  stage: [() => isOn() ? <ChaseStage /> : null],
};
