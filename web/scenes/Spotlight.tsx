/** A picture that fills the screen. The Keeper dismisses it for all, and a player may close their own. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../link/language.ts";
import { archived, here, one } from "../link/views.ts";
import type { SpotlightView } from "../protocol.ts";
import { Picture } from "../ui/Picture.tsx";
import { attempt } from "../ui/Toast.tsx";

const closed = signal("");

export function Spotlight() {
  const shown = one("spotlight");
  return shown && shown.showing !== closed.value && !archived.value
    ? <FullScreen key={shown.showing} {...shown} />
    : null;
}

function FullScreen({ showing, picture }: SpotlightView) {
  const element = useRef<HTMLDialogElement>(null);
  const { keeper, watching } = here();
  useLayoutEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    return () => dialog.close(); // This gives the focus back to where it was.
  }, []);
  function dismiss() {
    if (keeper) attempt({ type: "dismiss-spotlight" }).then((done) => done || (closed.value = showing));
    else closed.value = showing;
  }
  return (
    <dialog ref={element} class="spotlight" aria-label={t("A picture from the Keeper")} onCancel={dismiss}>
      {/* It takes the focus, or a space that somebody was typing would press a button. */}
      <div tabIndex={-1} autofocus>
        <Picture name={picture} alt="" />
      </div>
      {!watching && (
        <footer class="row">
          {!keeper && <button type="button" onClick={() => attempt({ type: "ask-pause" })}>{t("Pause")}</button>}
          <button type="button" onClick={dismiss}>{keeper ? t("Dismiss for all") : t("Close")}</button>
        </footer>
      )}
    </dialog>
  );
}
