/** Writing on the board: a question, or a thread's label. */

import { useRef } from "preact/hooks";
import { Draft } from "../link/drafts.ts";
import { t } from "../link/language.ts";
import { send } from "../link/socket.ts";
import { all, one } from "../link/views.ts";
import type { Command } from "../protocol.ts";
import { closeDialog, openDialog } from "../ui/Dialog.tsx";
import { type Field, Fields, type Values } from "../ui/Fields.tsx";
import { Form } from "../ui/Form.tsx";
import { attempt } from "../ui/Toast.tsx";

export function openQuestion(pin = ""): void {
  openDialog(pin ? t("Edit the question") : t("Add a question"), <QuestionForm pin={pin} />, {
    form: ["question", pin],
  });
}

export function openThread(ends: [string, string]): void {
  const [first = "", second = ""] = ends.map((id) => one("pins", id)?.text);
  openDialog(t("From “{first}” to “{second}”", { first, second }), <ThreadForm ends={ends} />, {
    form: ["thread", JSON.stringify(ends)],
  });
}

function QuestionForm({ pin }: { pin: string }) {
  return (
    <WordsForm
      name={`question.${pin}`}
      field={{ type: "words", name: "words", label: t("Question"), example: t("Who else has a key?") }}
      button={pin ? t("Save") : t("Pin it")}
      now={one("pins", pin)?.text ?? ""}
      command={(text, was) => ({ type: "write-question", pin, text, was })}
    />
  );
}

function ThreadForm({ ends }: { ends: [string, string] }) {
  const thread = all("threads").find((each) => ends.every((end) => each.ends.includes(end)));
  const cut = () => attempt({ type: "cut-thread", thread: thread!.id }).then(closeDialog);
  return (
    <div class="stack">
      <WordsForm
        name={`thread.${ends.toSorted()}`}
        field={{
          type: "words",
          name: "words",
          label: t("What joins them"),
          example: t("lied about"),
          optional: true,
        }}
        button={thread ? t("Save") : t("Join them")}
        now={thread?.label ?? ""}
        command={(label, was) => ({ type: "tie-thread", ends, label, was })}
      />
      {thread && <button type="button" class="plain" onClick={cut}>{t("Cut the thread")}</button>}
    </div>
  );
}

/** Words that somebody else may be changing too. Theirs are replaced only once a refusal has shown them. */
function WordsForm({ name, field, button, now, command }: {
  name: string;
  field: Field;
  button: string;
  now: string;
  command: (words: string, was: string) => Command;
}) {
  const values = new Draft<Values>(name, { words: now });
  const was = useRef(now);
  if (!values.isChanged) was.current = now;
  function submit() {
    const sent = send(command(String(values.value.words ?? ""), was.current));
    was.current = now;
    return sent.then(closeDialog);
  }
  return (
    <Form button={button} submit={submit} drafts={[values]}>
      <Fields fields={[field]} values={values.value} onChange={(changed) => values.value = changed} />
    </Form>
  );
}
