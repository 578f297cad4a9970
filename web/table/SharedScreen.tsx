/** For a television at a real table. Its seat is nobody's, so only what is public reaches it. */

import { t } from "../link/language.ts";
import { all, here } from "../link/views.ts";
import { Conditions } from "../sheet/Conditions.tsx";
import { Story } from "../story/Story.tsx";
import { Boundary } from "../ui/Boundary.tsx";
import { LanguageButton } from "../ui/LanguageChoice.tsx";
import { Portrait } from "../ui/Picture.tsx";
import { slot } from "../ui/slots.ts";
import { Notices } from "./Notices.tsx";

export function SharedScreen() {
  const party = all("characters").filter((card) => card.role === "investigator");
  return (
    <div class="screen shared">
      <header class="bar">
        <img src="/page/icon.svg" alt="" />
        <h1>
          <bdi>{here().name}</bdi>
        </h1>
        <ul class="company">
          {party.map((card) => (
            <li key={card.id} class={card.lost ? "lost" : ""}>
              <Portrait card={card} /> <span class="name">{card.name}</span> <Conditions card={card} />
            </li>
          ))}
        </ul>
        <LanguageButton />
      </header>
      <Boundary>
        <Notices />
      </Boundary>
      <main>
        <div class="stage">{slot("stage").map((Part, place) => <Part key={place} />)}</div>
        <section class="pane pane-story" aria-label={t("Story")}>
          {slot("scenery").map((Part, place) => <Part key={place} />)}
          <Boundary>
            <Story />
          </Boundary>
        </section>
      </main>
    </div>
  );
}
