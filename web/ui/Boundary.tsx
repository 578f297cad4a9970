/** A part of the page that throws is replaced by a note, and the rest plays on. */

import type { ComponentChildren, ComponentType } from "preact";
import { useErrorBoundary, useRef } from "preact/hooks";
import { t } from "../link/language.ts";

export function Boundary({ children }: { children: ComponentChildren }) {
  const [error, drawAgain] = useErrorBoundary((error) => reportError(error));
  const tried = useRef(false);
  if (!error) return <>{children}</>;
  function tryAgain() {
    tried.current = true;
    drawAgain();
  }
  return (
    <p class="empty" role="alert">
      {t("This part could not be shown. Nothing is lost.")}{" "}
      <button type="button" class="small" onClick={tried.current ? () => location.reload() : tryAgain}>
        {tried.current ? t("Reload the page") : t("Try again")}
      </button>
    </p>
  );
}

export function bounded<Props extends object>(Part: ComponentType<Props>): ComponentType<Props> {
  return (props) => (
    <Boundary>
      <Part {...props} />
    </Boundary>
  );
}
