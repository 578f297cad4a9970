import { Draft } from "../link/drafts.ts";
import { requestJson } from "../link/http.ts";
import { inLanguage, t } from "../link/language.ts";
import type { Founded, PresetForm } from "../protocol.ts";
import { type Field, Fields, type Values } from "../ui/Fields.tsx";
import { Form } from "../ui/Form.tsx";
import { hostKey, sitDown } from "./keys.ts";

export function NewTable({ presets }: { presets: PresetForm[] }) {
  const table = new Draft<Values>("new-table", { name: t("Our table"), rules: presets[0]!.preset });
  const changed = new Draft<Values>("new-table.settings", {});
  const form = presets.find((each) => each.preset === table.value.rules)!;
  const settings = { ...form.settings, ...changed.value };
  const fields: Field[] = [
    { type: "words", name: "name", label: t("Name"), example: t("Thursday nights") },
    {
      type: "pick",
      name: "rules",
      label: t("Rules"),
      choices: presets.map((each) => ({ value: each.preset, label: each.title, hint: each.blurb })),
    },
  ];
  const found = () =>
    requestJson<Founded>(inLanguage("/api/tables"), hostKey.value, { ...table.value, settings }).then(sitDown);
  return (
    <Form button={t("Make the table")} submit={found} drafts={[table, changed]}>
      <Fields fields={fields} values={table.value} onChange={(values) => table.value = values} />
      <Fields fields={form.fields} values={settings} onChange={(values) => changed.value = values} />
    </Form>
  );
}
