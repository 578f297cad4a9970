/** Any action that the server describes, as a button and a form. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { aimed, marksFor } from "../link/aim.ts";
import { Draft } from "../link/drafts.ts";
import { Refused } from "../link/http.ts";
import { t } from "../link/language.ts";
import { intend } from "../link/outbox.ts";
import { send } from "../link/socket.ts";
import { here } from "../link/views.ts";
import type { Action, Command } from "../protocol.ts";
import { closeDialog, openDialog } from "./Dialog.tsx";
import { Fields, nobodyChosen, type Values } from "./Fields.tsx";
import { Form } from "./Form.tsx";
import { realDice } from "./preferences.ts";
import type { FormAddress } from "./reopening.ts";
import { slot } from "./slots.ts";
import { attempt } from "./Toast.tsx";

/** Do an action: at once if it needs nothing more, or else by way of its form. */
export async function perform(action: Action, { title = action.label, typed = realDice.value } = {}): Promise<void> {
  const withDice = typed && Boolean(action.rolls) && here().may_type_dice;
  if (action.fields?.length || action.confirm || withDice) {
    openActionForm(action, title, withDice);
  } else {
    closeDialog();
    intend({ label: title });
    await attempt(action.command);
  }
}

export function openActionForm(action: Action, title: string, typed: boolean): void {
  const form: FormAddress = ["action", JSON.stringify([action, title, typed])];
  openDialog(title, <ActionForm action={action} title={title} typed={typed} />, { form });
}

export function ActionButton({ action, title, kind = "" }: { action: Action; title?: string; kind?: string }) {
  const busy = useSignal(false);
  async function press() {
    if (busy.value) return; // A second tap would be a second roll.
    busy.value = true;
    await perform(action, { title });
    busy.value = false;
  }
  return (
    <button type="button" class={kind} title={action.hint} aria-busy={busy.value} onClick={press}>
      {action.label}
    </button>
  );
}

export function ActionForm({ action, title, typed = false, onDone = closeDialog }: {
  action: Action;
  title?: string;
  typed?: boolean;
  onDone?: () => void;
}) {
  const [values, faces] = useMemo(() => draftsFor(action, typed), []);
  const shown = useRef(true);
  useLayoutEffect(() => () => void (shown.current = false), []);
  // The form hides the sheet, so it is aimed at the sheet as it was on opening, or at the last refusal.
  const seen = useSignal(marksFor(action.command));
  const fields = action.fields ?? [];
  const command = values.value as unknown as Command;
  async function submit(overrule: boolean) {
    const unanswered = fields.find((field) =>
      field.type === "who" &&
      (field.many ? values.value[field.name] === null : !field.rare && !values.value[field.name])
    );
    if (unanswered) throw nobodyChosen(unanswered.label);
    const filled = { ...(values.value as unknown as Command), dice: readFaces(faces.value), overrule };
    await send(aimed({ ...filled, seen: seen.value })).finally(() => seen.value = marksFor(filled));
    if (shown.current) onDone(); // On a slow link, another dialog may be open by now.
  }
  const dice = action.rolls && here().may_type_dice && (
    <label class="field">
      <span>{t("Real dice")}</span>
      <input
        data-first={typed || undefined}
        autocomplete="off"
        placeholder={t("83, or 92 72 with a bonus die")}
        value={faces.value}
        onInput={(event) => faces.value = event.currentTarget.value}
      />
      <small>{t("The faces in the order rolled. The table rolls any that are left out.")}</small>
    </label>
  );
  const quick = !typed && fields.every((field) => field.rare || field.type === "pick" || field.type === "flag");
  return (
    <Form button={action.label} label={title} submit={submit} quick={quick} drafts={[values, faces]}>
      {action.hint && <p class="muted">{action.hint}</p>}
      {typed && dice}
      <Fields fields={fields} values={values.value} onChange={(changed) => values.value = changed}>
        {!typed && dice}
      </Fields>
      {slot("formParts").map((Part, place) => <Part key={place} command={command} />)}
    </Form>
  );
}

/** A form is resumed only if something was typed in it. A bonus die that was ticked an hour ago would be a trap. */
function draftsFor({ command, fields = [] }: Action, withDice: boolean): [Draft<Values>, Draft<string>] {
  const usual: Values = { ...command };
  // What the fields start from may change, as a backstory does, and it is the same form still.
  const written = fields.filter(({ type }) => ["words", "number", "date", "trait"].includes(type));
  const fixed = Object.entries(command).filter(([name]) =>
    !written.some((field) => field.name === name && field.type !== "trait")
  );
  const name = JSON.stringify([fixed, fields.map((field) => field.name)]);
  const [values, faces] = [new Draft(name, usual), new Draft(`${name}.dice`, "")];
  if (!withDice) faces.discard(); // They would be out of sight.
  if (!faces.isChanged && written.every(({ name }) => values.value[name] === usual[name])) values.discard();
  return [values, faces];
}

function readFaces(text: string): number[] {
  const words = text.normalize("NFKC").split(/[\s,、;]+/).filter(Boolean);
  const wrong = words.find((word) => !/^\d{1,7}$/.test(word));
  if (wrong) {
    throw new Refused(t("“{wrong}” is not the face of a die. Type whole numbers, such as 4 6.", { wrong }), "bad-dice");
  }
  return words.map((word) => word === "00" ? 100 : Number(word));
}
