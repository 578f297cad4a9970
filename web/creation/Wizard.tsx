/** Making an investigator, a step at a time. The draft lives on the server, so closing this loses nothing. */

import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t, term } from "../link/language.ts";
import { send } from "../link/socket.ts";
import { all, here } from "../link/views.ts";
import type { Command, Flaw, WizardView } from "../protocol.ts";
import { openSheet } from "../sheet/open.ts";
import { closeDialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { Portrait } from "../ui/Picture.tsx";
import { attempt } from "../ui/Toast.tsx";
import { myDraft } from "./draft.ts";
import { Part } from "./Part.tsx";
import { revise } from "./revise.ts";

function turnTo(step: string): Promise<boolean> {
  return revise({ field: "step" }, step);
}

export function Wizard() {
  const draft = myDraft();
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => page.current?.scrollTo(0, 0), [draft?.step]);
  useEffect(() => {
    if (!draft) closeDialog();
  }, [draft]);
  if (!draft) return null;
  const steps = Object.keys(draft.steps);
  const place = steps.indexOf(draft.step);
  const [back, next] = [steps[place - 1], steps[place + 1]];
  const flaws = draft.flaws.filter((flaw) => flaw.step === draft.step);
  const unfinished = flaws.some((flaw) => flaw.kind === "missing");
  return (
    <div class="wizard">
      <Summary draft={draft} />
      <Progress draft={draft} />
      <div class="stack step" ref={page}>
        <hgroup>
          <h3 aria-live="polite">{draft.steps[draft.step]}</h3>
          <p class="muted">{draft.advice}</p>
        </hgroup>
        {!next && <Flaws flaws={draft.flaws} titles={draft.steps} />}
        {!draft.parts.length && (
          <Flaws flaws={draft.flaws.filter((flaw) => flaw.kind === "missing")} titles={draft.steps} />
        )}
        {draft.parts.map((part, index) => <Part key={`${draft.step} ${index} ${part.label}`} part={part} />)}
        {!back && (
          <Shortcut
            label={t("Leave it all to chance")}
            command={{ type: "suggest-for-draft" }}
            draft={draft}
          />
        )}
        {!next && (
          <Shortcut label={t("Somebody else, by chance")} command={{ type: "suggest-for-draft" }} draft={draft} />
        )}
        {(!back || !next) && (
          <Shortcut label={t("Start over")} command={{ type: "begin-draft", afresh: true }} draft={draft} />
        )}
      </div>
      {next && (
        <Flaws flaws={flaws.filter((flaw) => flaw.kind === "illegal")} />
      )}
      <footer class="row">
        {back && <button type="button" onClick={() => turnTo(back)}>{t("Back")}</button>}
        {draft.suggestion && (
          <button
            type="button"
            onClick={() => attempt({ type: "suggest-for-draft", step: draft.step })}
          >
            {draft.suggestion}
          </button>
        )}
        {next
          ? (
            <button type="button" class={unfinished ? "grow" : "primary grow"} onClick={() => turnTo(next)}>
              {t("Next")}
            </button>
          )
          : <Finish draft={draft} />}
      </footer>
    </div>
  );
}

/** The investigator so far. */
function Summary({ draft }: { draft: WizardView }) {
  return (
    <div class="so-far">
      <Portrait card={draft} />
      <div class="grow">
        <strong>{draft.name || t("Somebody")}</strong> <small>{draft.occupation}</small>
        <p class="derived">
          {Object.entries(draft.vitals).map(([name, value]) => (
            <span key={name}>
              {term(name)} <b>{value}</b>
            </span>
          ))}
        </p>
      </div>
    </div>
  );
}

function Progress({ draft }: { draft: WizardView }) {
  const open = Object.keys(draft.steps).indexOf(draft.step);
  return (
    <nav aria-label={t("Steps")}>
      {Object.entries(draft.steps).map(([step, title], place) => {
        const wrong = place < open && draft.flaws.some((flaw) => flaw.step === step && flaw.kind !== "wasted");
        return (
          <button
            type="button"
            key={step}
            class={wrong ? "wrong" : place < open ? "done" : ""}
            aria-label={wrong ? t("{step}, unfinished", { step: title }) : title}
            aria-current={place === open ? "step" : undefined}
            onClick={() => turnTo(step)}
          >
            <span>{title}</span>
          </button>
        );
      })}
    </nav>
  );
}

/** With `titles`, each flaw has a way back to its step. */
function Flaws({ flaws, titles }: { flaws: Flaw[]; titles?: WizardView["steps"] }) {
  return (
    <ul class="flaws" aria-live="polite">
      {flaws.map(({ step, kind, text }) => (
        <li key={text} class={kind === "wasted" ? "muted" : "refusal"}>
          <span class="grow">{text}</span>
          {titles && <button type="button" class="small" onClick={() => turnTo(step)}>{titles[step]}</button>}
        </li>
      ))}
    </ul>
  );
}

/** Replaces the whole draft, so it asks first if there is work to lose. */
function Shortcut({ label, command, draft }: { label: string; command: Command; draft: WizardView }) {
  const asking = useSignal(false);
  function press() {
    asking.value = !asking.value && Object.keys(draft.vitals).length > 0;
    if (!asking.value) attempt(command);
  }
  return (
    <button type="button" class={asking.value ? "" : "plain"} onClick={press} onBlur={() => asking.value = false}>
      {asking.value ? t("Tap again to give up this draft") : label}
    </button>
  );
}

function Finish({ draft }: { draft: WizardView }) {
  const kinds = draft.flaws.map((flaw) => flaw.kind);
  if (!here().keeper && kinds.includes("illegal") && !kinds.includes("missing")) {
    return (
      <button type="button" class="grow" onClick={() => attempt({ type: "appeal-draft" })}>
        {draft.appealed ? t("Waiting for the Keeper…") : t("Ask the Keeper to allow it")}
      </button>
    );
  }
  async function finish(overrule: boolean) {
    await send({ type: "finish-draft", overrule });
    openSheet(all("characters").at(-1)!.id);
  }
  return <Form button={here().keeper ? t("Add to the table") : t("Play this investigator")} submit={finish} />;
}
