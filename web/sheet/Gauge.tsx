import { term } from "../link/language.ts";
import type { Score } from "../protocol.ts";

/** A value that rises and falls in play. */
export function Gauge({ score }: { score: Score }) {
  const most = score.most ?? 99;
  const share = Math.min(1, (score.value ?? 0) / (most || 1));
  return (
    <span class={share < 0.3 && score.value !== null ? "gauge low" : "gauge"}>
      <span class="label">{term(score.name)}</span>
      <span class="figure">
        <b>{score.value ?? "–"}</b>
        {score.most != null && <small>/{score.most}</small>}
      </span>
      <span class="track">
        <span style={{ width: `${share * 100}%` }} />
      </span>
    </span>
  );
}
