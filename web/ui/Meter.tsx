import type { MeterBand } from "../protocol.ts";
import "./meter.css";

/** A bar of coloured stretches. Without its legend, it is read out as one picture. */
export function Meter({ bands, legend = false }: { bands: MeterBand[]; legend?: boolean }) {
  const named = bands.filter((band) => band.label);
  const words = legend ? "" : named.map((band) => band.label).join(", ");
  return (
    <span class="meter">
      <span class="track" {...words ? { role: "img", "aria-label": words, title: words } : {}}>
        {bands.map((band) => <span key={band.tone} class={band.tone} style={{ width: `${band.percent}%` }} />)}
      </span>
      {legend && named.map((band) => <small key={band.tone} class={band.tone}>{band.label}</small>)}
    </span>
  );
}
