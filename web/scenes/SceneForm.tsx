import { Draft } from "../link/drafts.ts";
import { t } from "../link/language.ts";
import { send } from "../link/socket.ts";
import type { MakeScene, SceneView } from "../protocol.ts";
import { closeDialog, openDialog } from "../ui/Dialog.tsx";
import { type Field, Fields, type Values } from "../ui/Fields.tsx";
import { Form } from "../ui/Form.tsx";
import { type ChosenPicture, PictureField, uploaded } from "../ui/PictureField.tsx";
import { frontTab } from "../ui/slots.ts";
import { VersionDrafts } from "../versions/drafts.ts";
import { OptionalVersion } from "../versions/index.tsx";

const WORDS: Field[] = [
  {
    type: "words",
    name: "title",
    label: t("Title"),
    hint: t("The players see this, and never the name of a file."),
    optional: true,
  },
  { type: "words", name: "text", label: t("Words to read out"), long: true, optional: true },
];
const IS_MAP: Field = { type: "flag", name: "is_map", label: t("It is a map"), hint: t("It takes tokens and pings.") };
const COVERED: Field = {
  type: "flag",
  name: "covered",
  label: t("Start it covered"),
  hint: t("You uncover it as they explore."),
};
const SHOW: Field = {
  type: "flag",
  name: "show",
  label: t("Show it now"),
  hint: t("Otherwise only you see it, to prepare."),
};

export function openNewScene(): void {
  openDialog(t("New scene or map"), <SceneForm />, { form: ["scene"] });
}

export function editScene(scene: SceneView): void {
  openDialog(
    scene.title ? t("Edit “{title}”", { title: scene.title }) : t("Edit the scene"),
    <SceneForm old={scene} />,
    { form: ["scene", scene.id] },
  );
}

function SceneForm({ old }: { old?: SceneView }) {
  const name = `scene.${old?.id ?? ""}`;
  const values = new Draft<Values>(
    name,
    old ? { title: old.title, text: old.text, is_map: old.is_map } : { show: true },
  );
  const picture = new Draft<ChosenPicture>(`${name}.picture`, old?.picture ?? null);
  const written = values.value as Omit<MakeScene, "type">;
  const version = new VersionDrafts(name, written.text ?? "");
  const isMap = old?.is_map || Boolean(picture.value && written.is_map);
  async function submit() {
    const setting = { ...written, is_map: isMap, picture: await uploaded(picture.value) };
    await send(
      old
        ? { ...setting, type: "edit-scene", scene: old.id }
        : { ...setting, type: "make-scene", version: await version.ifWanted() },
    );
    closeDialog();
    if (isMap) frontTab.value = "scene";
  }
  const flags = [picture.value && !old?.is_map && IS_MAP, !old && isMap && COVERED, !old && SHOW];
  const form = { values: values.value, onChange: (changed: Values) => values.value = changed };
  return (
    <Form
      button={old ? t("Save") : written.show ? t("Show the scene") : t("Prepare the scene")}
      submit={submit}
      drafts={[values, picture, ...old ? [] : version.all]}
    >
      <Fields fields={WORDS} {...form} />
      <PictureField picture={picture} />
      <Fields fields={flags.flatMap((flag) => flag || [])} {...form} />
      {!old && <OptionalVersion drafts={version} />}
    </Form>
  );
}
