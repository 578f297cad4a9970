import { useEffect, useState } from "preact/hooks";
import { t } from "../link/language.ts";
import { log } from "../link/log.ts";
import { ask } from "../link/socket.ts";
import { here, one } from "../link/views.ts";
import type { Command, Odds as OddsView, ReadOdds } from "../protocol.ts";
import { openDialog } from "../ui/Dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import type { PageFeature } from "../ui/slots.ts";
import { Odds } from "./Odds.tsx";
import "./odds.css";

const DiceRecord = lazy(async () => (await import("./DiceRecord.tsx")).DiceRecord);

type Draft = ReadOdds["draft"];

const TYPING_MS = 120;
const HAS_ODDS: Record<Draft["type"], true> = {
  "roll": true,
  "ask-roll": true,
  "oppose": true,
  "roll-sanity": true,
  "ask-sanity": true,
  "seek-relief": true,
  "attack": true,
  "treat": true,
};

export const odds: PageFeature = {
  formParts: [CommandOdds],
  promptParts: [({ prompt }) => <Odds odds={prompt.odds ?? one("prompt_odds", prompt.id)} />],
  panelParts: [
    ({ id, panel }) => <Odds odds={panel.id === "stress" && panel.dice ? one("stress_odds", id) : undefined} />,
  ],
  tools: [{
    label: t("Dice record"),
    hint: t("Each player’s rolls, beside what chance predicts."),
    run: () => openDialog(t("Dice record"), <DiceRecord />),
  }],
};

/** The odds of any command that has some, where this seat may see them. */
export function CommandOdds({ command }: { command: Command }) {
  const shown = command.type in HAS_ODDS && (here().keeper || here().settings.show_odds);
  return shown ? <DraftOdds draft={command as Draft} /> : null;
}

/** The odds of a command as it is being put together. Its line is kept open, so that buttons below do not jump. */
function DraftOdds({ draft }: { draft: Draft }) {
  const [found, setFound] = useState<OddsView | null>();
  useEffect(() => {
    let wanted = true;
    async function load() {
      // A half-filled form is no fault, so a refusal is not shown.
      const answer = await ask({ type: "read-odds", draft }).catch(() => null);
      if (wanted) setFound(answer?.odds ?? null);
    }
    const timer = setTimeout(load, found === undefined ? 0 : TYPING_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(draft), log.value.items.at(-1)?.id]);
  return (
    <div class="draft-odds">
      <Odds odds={found} />
    </div>
  );
}
