/** The way into a module that has not been started, and the way on from one that has ended. */

import { t } from "../link/language.ts";
import { one } from "../link/views.ts";
import { attempt } from "../ui/Toast.tsx";
import { goTo, subTab } from "./book.ts";
import { isPlayed, playing } from "./Card.tsx";
import { cardsOf } from "./Contents.tsx";

export function Begin() {
  const view = one("module"), scenes = cardsOf("scene"), opening = scenes[0];
  if (one("ending")?.ended) {
    return subTab.value === "shelf" ? null : (
      <p class="notice">
        {t("These investigators can go on to another story.")}
        <button type="button" class="small" onClick={() => subTab.value = "shelf"}>
          {t("Choose the next module")}
        </button>
      </p>
    );
  }
  if (!view || view.begun || (opening ? scenes.some(isPlayed) : view.played.length)) return null;
  async function begin() {
    // What is read aloud first is most often where play starts, but it is the Keeper's to look over before reading.
    const start = opening ?? cardsOf("read-aloud")[0];
    const begun = await attempt(opening ? playing(opening) : { type: "begin-story" });
    if (begun && start) goTo(start.section, opening ? {} : { card: start.id });
  }
  return (
    <p class="notice">
      {t("Only you can see this.")}
      <button type="button" class="small primary" onClick={begin}>
        {opening ? t("Begin: {title}", { title: opening.title }) : t("Begin the story")}
      </button>
    </p>
  );
}
