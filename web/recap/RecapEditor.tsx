import { Draft } from "../link/drafts.ts";
import { t } from "../link/language.ts";
import { ask, send } from "../link/socket.ts";
import type { Recap, RecapPart } from "../protocol.ts";
import { closeDialog, openDialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { toast, wordsOf } from "../ui/Toast.tsx";

export function editRecap({ session, parts = [] }: Recap): void {
  openDialog(t("The recap of session {session}", { session }), <RecapEditor session={session} parts={parts} />, {
    wide: true,
    form: ["recap", String(session)],
  });
}

export async function reopenRecap(session: number): Promise<void> {
  await ask({ type: "read-recap", session }).then(editRecap, (error) => toast(wordsOf(error)));
}

function RecapEditor({ session, parts }: { session: number; parts: RecapPart[] }) {
  const saved = Object.fromEntries(parts.map((part) => [part.key, part.written ?? part.draft]));
  const texts = new Draft(`recap.${session}`, saved);
  const write = (key: string, text: string) => texts.value = { ...texts.value, [key]: text };

  /** A part that reads as drafted stays a draft, and so follows what is undone or taken back later. */
  function save() {
    const now = texts.value, changed = parts.filter(({ key }) => now[key] !== saved[key]);
    const edits = Object.fromEntries(changed.map(({ key, draft }) => [key, now[key] === draft ? null : now[key]!]));
    return send({ type: "edit-recap", session, parts: edits }).then(closeDialog);
  }
  return (
    <Form button={t("Save the recap")} submit={save} drafts={[texts]}>
      {parts.map(({ key, player, draft }) => (
        <div key={key} class="recap-part">
          <label class="field">
            <span>{key ? t("For {name} alone", { name: player }) : t("For everyone")}</span>
            <textarea
              class={key ? "secret" : ""}
              data-first={!key || undefined}
              rows={key ? Math.max(2, draft.split("\n").length) : 8}
              value={texts.value[key]}
              onInput={(event) => write(key, event.currentTarget.value)}
            />
          </label>
          {draft && texts.value[key] !== draft && (
            <button
              type="button"
              class="small plain"
              onClick={() => write(key, draft)}
            >
              {t("Back to the draft")}
            </button>
          )}
        </div>
      ))}
    </Form>
  );
}
