import { useSignal } from "@preact/signals";
import { send } from "../link/socket.ts";
import type { MakeScene } from "../protocol.ts";
import { closeDialog, openDialog } from "../ui/Dialog.tsx";
import { type Field, Fields, type Values } from "../ui/Fields.tsx";
import { Form } from "../ui/Form.tsx";
import { frontTab } from "../ui/slots.ts";
import { PictureField, uploaded } from "./PictureField.tsx";

const WORDS: Field[] = [
  { type: "words", name: "title", label: "Title", hint: "The players see this, and never the name of a file." },
  { type: "words", name: "text", label: "Words to read out", long: true, optional: true },
];
const IS_MAP: Field = { type: "flag", name: "is_map", label: "It is a map", hint: "It takes tokens and pings." };
const COVERED: Field = {
  type: "flag",
  name: "covered",
  label: "Start it covered",
  hint: "You uncover it as they explore.",
};
const SHOW: Field = {
  type: "flag",
  name: "show",
  label: "Show it now",
  hint: "Otherwise only you see it, to prepare.",
};

export function openNewScene(): void {
  openDialog("New scene or map", <NewScene />);
}

function NewScene() {
  const values = useSignal<Values>({ show: true });
  const file = useSignal<File | null>(null);
  const written = values.value as Omit<MakeScene, "type">;
  const isMap = Boolean(file.value && written.is_map);
  async function submit() {
    await send({ ...written, type: "make-scene", is_map: isMap, picture: await uploaded(file.value) });
    closeDialog();
    if (isMap) frontTab.value = "scene";
  }
  const form = { values: values.value, onChange: (changed: Values) => values.value = changed };
  return (
    <Form button={written.show ? "Show the scene" : "Prepare the scene"} submit={submit}>
      <Fields fields={WORDS} {...form} />
      <PictureField file={file} />
      <Fields fields={[...file.value ? [IS_MAP] : [], ...isMap ? [COVERED] : [], SHOW]} {...form} />
    </Form>
  );
}
