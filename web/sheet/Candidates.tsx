import { t, withCommas } from "../link/language.ts";
import { mine, one } from "../link/views.ts";
import { labelOf } from "../ui/slots.ts";
import { attempt } from "../ui/Toast.tsx";
import { toolsIn } from "../ui/tools.ts";

/** Whom a player can play, while they have nobody. */
export function Candidates() {
  const candidates = one("candidates")?.candidates;
  if (!candidates) return null;
  return (
    <div class="candidates">
      <h2>{mine.value ? t("{name} is lost. Who carries on?", { name: mine.value.name }) : t("Who will you be?")}</h2>
      <div class="row">
        {toolsIn("Cast").map((tool) => (
          <button type="button" key={labelOf(tool)} title={tool.hint} onClick={tool.run}>{labelOf(tool)}</button>
        ))}
      </div>
      {candidates.length > 0 && <h3 class="label">{t("Or take one who is ready")}</h3>}
      {candidates.map((each) => (
        <article class="card" key={each.name}>
          <header>
            <div class="grow">
              <h4>
                <bdi>{each.name}</bdi>
              </h4>
              <small>{withCommas([each.occupation, each.age])}</small>
            </div>
            <button
              type="button"
              class="primary"
              aria-label={t("Play {name}", { name: each.name })}
              onClick={() => attempt(each.command)}
            >
              {t("Play", { context: "take an investigator" })}
            </button>
          </header>
          <p>{each.why}</p>
          <small>{each.best.join(" · ")}</small>
        </article>
      ))}
    </div>
  );
}
