import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { t } from "../link/language.ts";
import { shieldTap } from "./TapShield.tsx";
import { mayOverrule, wordsOf } from "./Toast.tsx";

/** A form that waits for its answer, and shows a refusal in place, with nothing typed lost. */
export function Form({ button, submit, children, quick }: {
  button: string;
  submit: (overrule: boolean) => Promise<unknown>;
  children?: ComponentChildren;
  /** Puts the focus on the button, for a form that is usually sent as it is. */
  quick?: boolean;
}) {
  const busy = useSignal(false);
  const error = useSignal<unknown>(null);
  async function go(overrule: boolean) {
    if (busy.value) return;
    busy.value = true;
    shieldTap();
    error.value = null;
    await submit(overrule).catch((refusal) => error.value = refusal);
    busy.value = false;
  }
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        go(false);
      }}
    >
      {children}
      <div class="submit">
        {error.value !== null && <p class="refusal" role="alert">{wordsOf(error.value)}</p>}
        {mayOverrule(error.value) && <button type="button" onClick={() => go(true)}>{t("Overrule")}</button>}
        <button type="submit" class="primary" data-go={quick || undefined} aria-busy={busy.value}>{button}</button>
      </div>
    </form>
  );
}
