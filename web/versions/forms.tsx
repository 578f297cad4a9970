/** The dialogs in which a second version is written. */

import { Draft } from "../link/drafts.ts";
import { t } from "../link/language.ts";
import { send } from "../link/socket.ts";
import type { Command, VersionDraft } from "../protocol.ts";
import { closeDialog } from "../ui/Dialog.tsx";
import { type Field, Fields } from "../ui/Fields.tsx";
import { Form } from "../ui/Form.tsx";
import { attempt } from "../ui/Toast.tsx";
import { type KnownVersion, VersionDrafts } from "./drafts.ts";
import { VersionFields } from "./VersionFields.tsx";

export interface VersionFormProps {
  name: string;
  original: string;
  old?: KnownVersion;
  wordsOnly?: boolean;
  /** What sets it, or with null takes it away. */
  command: (version: VersionDraft | null) => Command;
  removal?: string;
}

export function VersionForm({ name, original, old, wordsOnly, command, removal }: VersionFormProps) {
  const drafts = new VersionDrafts(name, original, old);
  const submit = async () => await send(command(await drafts.written())).then(closeDialog);
  const remove = async () => await attempt(command(null)) && closeDialog();
  return (
    <Form button={t("Save")} submit={submit} drafts={drafts.all}>
      <p class="muted">{t("Nothing marks it for those who get it. What has been read out already stands.")}</p>
      <VersionFields drafts={drafts} wordsOnly={wordsOnly} />
      {removal && <button type="button" class="small plain" onClick={remove}>{removal}</button>}
    </Form>
  );
}

const TRUTH: Field = { type: "words", name: "text", label: t("What is so"), long: true };

export function PassageForm() {
  const truth = new Draft("passage", { text: "" });
  const drafts = new VersionDrafts("passage", truth.value.text);
  async function submit() {
    await send({ type: "speak", voice: "narration", text: truth.value.text, version: await drafts.written() });
    closeDialog();
  }
  return (
    <Form button={t("Narrate")} submit={submit} drafts={[truth, ...drafts.all]}>
      <Fields
        fields={[TRUTH]}
        values={truth.value}
        onChange={({ text }) => truth.value = { text: String(text ?? "") }}
      />
      <VersionFields drafts={drafts} wordsOnly />
    </Form>
  );
}
