/** A picture that fills the screen. The Keeper dismisses it for all, and anybody may close their own. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../link/language.ts";
import { archived, here, one } from "../link/views.ts";
import type { SpotlightView } from "../protocol.ts";
import { Picture } from "../ui/Picture.tsx";
import { attempt } from "../ui/Toast.tsx";

const closed = signal("");

const dismiss = () => attempt({ type: "dismiss-spotlight" });

export function Spotlight() {
  const shown = one("spotlight");
  if (!shown || archived.value) return null;
  if (shown.showing !== closed.value) return <FullScreen key={shown.showing} {...shown} />;
  return here().keeper
    ? (
      <button type="button" class="spotlight-is-up primary" onClick={dismiss}>
        {t("Dismiss the picture for all")}
      </button>
    )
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
  const close = () => closed.value = showing;
  return (
    <dialog ref={element} class="spotlight" aria-label={t("A picture from the Keeper")} onCancel={close}>
      {/* It takes the focus, or a space that somebody was typing would press a button. */}
      <div tabIndex={-1} autofocus>
        <Picture name={picture} alt="" />
      </div>
      {!watching && (
        <footer class="row">
          {!keeper && <button type="button" onClick={() => attempt({ type: "ask-pause" })}>{t("Pause")}</button>}
          <button type="button" onClick={close}>{keeper ? t("Leave it up for them") : t("Close")}</button>
          {keeper && <button type="button" class="primary" onClick={dismiss}>{t("Dismiss for all")}</button>}
        </footer>
      )}
    </dialog>
  );
}
