import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { discardSaved, type Draft, stampsOf } from "../link/drafts.ts";
import { t } from "../link/language.ts";
import { intend } from "../link/outbox.ts";
import { shieldTap } from "./TapShield.tsx";
import { mayOverrule, wordsOf } from "./Toast.tsx";

/** A form that waits for its answer, and shows a refusal in place, with nothing typed lost. */
export function Form({ button, submit, children, quick, drafts = [], label = button }: {
  button: string;
  submit: (overrule: boolean) => Promise<unknown>;
  children?: ComponentChildren;
  /** Puts the focus on the button, for a form that is usually sent as it is. */
  quick?: boolean;
  /** Where its inputs keep what is typed. They are discarded once it is accepted. */
  drafts?: Draft<unknown>[];
  /** What it goes by in the outbox. */
  label?: string;
}) {
  const busy = useSignal(false);
  const error = useSignal<unknown>(null);
  const resumed = useSignal(drafts.some((draft) => draft.isChanged));
  async function go(overrule: boolean) {
    if (busy.value) return;
    busy.value = true;
    shieldTap();
    error.value = null;
    const stamps = stampsOf(drafts);
    intend({ label, drafts: stamps });
    await submit(overrule).then(() => discardSaved(stamps), (refusal) => error.value = refusal);
    busy.value = false;
  }
  function startAfresh() {
    for (const draft of drafts) draft.discard();
    resumed.value = false;
  }
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        go(false);
      }}
    >
      {resumed.value && (
        <small class="row">
          <span class="grow">{t("This is as you left it.")}</span>
          <button type="button" class="small plain" onClick={startAfresh}>{t("Start afresh")}</button>
        </small>
      )}
      {children}
      <div class="submit">
        {error.value !== null && <p class="refusal" role="alert">{wordsOf(error.value)}</p>}
        {mayOverrule(error.value) && <button type="button" onClick={() => go(true)}>{t("Overrule")}</button>}
        <button type="submit" class="primary" data-go={quick || undefined} aria-busy={busy.value}>{button}</button>
      </div>
    </form>
  );
}
