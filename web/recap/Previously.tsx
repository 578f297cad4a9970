/** The last session's recap, above the story until it is put away or the scene changes. */

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { recall, remember, tableId } from "../link/address.ts";
import { t } from "../link/language.ts";
import { archived, here } from "../link/views.ts";
import type { Recap } from "../protocol.ts";
import { currentId } from "../scenes/Scene.tsx";
import { editRecap } from "./RecapEditor.tsx";
import { RecapText, revisionOf, useRecap } from "./RecapText.tsx";

/** Whoever puts a recap away this soon after its session has it again when they next come. */
const SAME_EVENING_SECONDS = 6 * 3600;

const isSameEvening = ({ ended }: Recap) => Date.now() / 1000 - (ended ?? 0) < SAME_EVENING_SECONDS;

export function Previously({ session }: { session: number }) {
  const { keeper, seat } = here(), key = `recap.${tableId}.${seat}`;
  const putAway = useSignal(recall(key));
  const recap = useRecap(session);
  // A player also has it again once the Keeper has rewritten it.
  const occasion = recap && JSON.stringify([session, recap.ended, isSameEvening(recap), keeper || revisionOf(session)]);
  const dismiss = () => occasion && remember(key, putAway.value = occasion);
  const firstScene = useRef(currentId.value);
  useEffect(() => {
    if (currentId.value !== firstScene.current) dismiss();
  }, [currentId.value]);
  if (!recap || putAway.value === occasion || !(keeper || recap.shared || recap.own)) return null;
  const title = keeper
    ? t("The recap of session {session}", { session })
    : t("Previously, in session {session}", { session });
  return (
    <section class="previously" aria-label={title}>
      <header class="row">
        <h2 class="grow">{title}</h2>
        {keeper && !archived.value && (
          <button type="button" class="small" onClick={() => editRecap(recap)}>{t("Edit the recap")}</button>
        )}
        <button type="button" class="small" onClick={dismiss}>{t("Put it away")}</button>
      </header>
      <div tabIndex={0}>
        <RecapText recap={recap} />
        {keeper && <small>{t("Each player sees this when they come back, with their own part and no other.")}</small>}
      </div>
    </section>
  );
}
