import { t } from "../link/language.ts";
import { one } from "../link/views.ts";
import type { PageFeature } from "../ui/slots.ts";
import { FightBanner, FightStage } from "./Banner.tsx";
import { FightPane } from "./FightPane.tsx";
import { isMyTurn } from "./turn.ts";
import { Weapons } from "./Weapons.tsx";
import "./fight.css";

const isOn = () => Boolean(one("fight")) && !one("chase");

export const fight: PageFeature = {
  tabs: [{ id: "fight", label: t("Fight"), View: FightPane, when: isOn, news: isMyTurn }],
  banners: [FightBanner],
  stage: [FightStage],
  sheetParts: [Weapons],
};
