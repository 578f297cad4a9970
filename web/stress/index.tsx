/** On a phone the sheet is out of sight during the story, so the pile of stress dice sits above it. */

import { mine, one } from "../link/views.ts";
import { Pile } from "../ui/Die.tsx";
import { Meter } from "../ui/Meter.tsx";
import { frontTab, type PageFeature } from "../ui/slots.ts";
import "./stress.css";

export const stress: PageFeature = { banners: [OwnPile] };

function OwnPile() {
  const sheet = mine.value && !mine.value.lost ? one("sheets", mine.value.id) : undefined;
  const panel = sheet?.panels.find((each) => each.id === "stress" && each.dice);
  if (!panel) return null;
  return (
    <button type="button" class="plain own-pile" onClick={() => frontTab.value = "sheet"}>
      <span class="label">{panel.title}</span>
      <Pile dice={panel.dice!} />
      <small>{panel.summary}</small>
      {panel.meter && <Meter bands={panel.meter} />}
    </button>
  );
}
