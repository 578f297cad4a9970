import { useSignal } from "@preact/signals";
import { saveFile } from "../link/http.ts";
import { t } from "../link/language.ts";
import { call } from "../link/socket.ts";
import { here, one } from "../link/views.ts";
import { closeDialog, openDialog } from "../ui/Dialog.tsx";
import { type Field, Fields, type Values } from "../ui/Fields.tsx";
import { Form } from "../ui/Form.tsx";

export function openChronicle(): void {
  openDialog(t("The chronicle"), <ChronicleForm />);
}

/** The end of the story is when people want it. */
export function ChronicleOffer() {
  return <button type="button" onClick={openChronicle}>{t("Save the chronicle")}</button>;
}

function fields(): Field[] {
  const sessions = Array.from({ length: one("clock")?.session ?? 1 }, (_, before) => before + 1);
  const parts = [
    { value: null, label: t("All of it") },
    ...sessions.map((value) => ({ value, label: t("Session {number}", { number: value }) })),
  ];
  const formats = [
    { value: "html", label: t("A web page"), hint: t("One file with its pictures, to read, send or print.") },
    { value: "markdown", label: t("Markdown"), hint: t("For your own notes. Its pictures are inside it too.") },
  ];
  return [
    { type: "pick", name: "format", label: t("Save it as"), choices: formats },
    ...sessions.length > 1 ? [{ type: "pick" as const, name: "session", label: t("How much"), choices: parts }] : [],
    { type: "flag", name: "dice", label: t("With the rolls") },
    { type: "flag", name: "talk", label: t("With table talk") },
    {
      type: "flag",
      name: "secrets",
      label: here().keeper ? t("With the Keeper’s secrets") : t("With what I was told in private"),
      hint: t("Leave this off for a copy that anyone at the table may read."),
    },
  ];
}

function ChronicleForm() {
  const values = useSignal<Values>({ format: "html", session: null, dice: true, talk: false, secrets: !here().keeper });
  async function save() {
    const { format, ...chosen } = values.value;
    const response = await call("chronicle", {
      format,
      contents: { ...chosen, utc_offset: -new Date().getTimezoneOffset() },
    });
    const name = chosen.session
      ? t("{table}, session {number}", { table: here().name, number: Number(chosen.session) })
      : here().name;
    saveFile(`${name}.${format === "html" ? "html" : "md"}`, await response.blob());
    closeDialog();
  }
  return (
    <Form button={t("Save the chronicle")} submit={save} quick>
      <Fields fields={fields()} values={values.value} onChange={(changed) => values.value = changed} />
    </Form>
  );
}
