/** Undoing an action from its line in the story, after seeing what would go with it. */

import { plural, t } from "../link/language.ts";
import { ask, send } from "../link/socket.ts";
import { undoable } from "../link/views.ts";
import { closeDialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { wordsOf } from "../ui/Toast.tsx";
import { useLoaded } from "../ui/useLoaded.ts";
import "./undo-earlier.css";

export function UndoEarlier({ entry }: { entry: string }) {
  const found = useLoaded(() => ask({ type: "what-depends", entry }).catch(wordsOf), [undoable.value?.id]);
  if (!found) return <p class="muted" aria-busy>{t("Looking at what came after it…")}</p>;
  if (typeof found === "string") return <p class="refusal" role="alert">{found}</p>;
  const { lines, later } = found;
  const submit = () => send({ type: "undo-earlier", entry, along: later.map(({ id }) => id) }).then(closeDialog);
  const button = [t("Undo it"), t("Undo both")][later.length] ?? t("Undo all {number}", { number: later.length + 1 });
  return (
    <Form button={button} submit={submit} quick={!later.length}>
      <blockquote class="to-undo">{lines.map((line, place) => <p key={place}>{line}</p>)}</blockquote>
      {!later.length ? <p class="muted">{t("Nothing later depends on it.")}</p> : (
        <>
          <p>
            {plural(
              "It cannot be undone alone. Without it, {count} later action would have gone differently:",
              "It cannot be undone alone. Without it, {count} later actions would have gone differently:",
              later.length,
            )}
          </p>
          <ol class="to-undo">
            {later.map(({ id, label, certain }) => (
              <li key={id}>{label} {!certain && <small>{t("Perhaps: it cannot be checked.")}</small>}</li>
            ))}
          </ol>
        </>
      )}
    </Form>
  );
}
