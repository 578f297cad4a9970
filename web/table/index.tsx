import { useSignal } from "@preact/signals";
import { recall } from "../link/address.ts";
import { ask, send } from "../link/socket.ts";
import { here } from "../link/views.ts";
import { closeDialog, openDialog } from "../ui/Dialog.tsx";
import { Fields, type Values } from "../ui/Fields.tsx";
import { Form } from "../ui/Form.tsx";
import { alerts, realDice } from "../ui/preferences.ts";
import type { PageFeature } from "../ui/slots.ts";
import { useLoaded } from "../ui/useLoaded.ts";
import { openSeats, openSharedScreen } from "./Seats.tsx";

const isKeeper = () => here().keeper;

export const table: PageFeature = {
  tabs: [{ id: "rules", label: "Rules", View: Reference }],
  tools: [
    { label: "Invite and seats", run: openSeats, when: isKeeper },
    {
      label: "Table settings",
      hint: "Name and house rules.",
      run: () => openDialog("Table settings", <SettingsForm />),
      when: isKeeper,
    },
    { label: "Shared screen", hint: "For a television at the table.", run: openSharedScreen, when: isKeeper },
    {
      label: "All tables",
      hint: "The host’s page.",
      run: () => location.assign("/"),
      when: () => Boolean(recall("host")),
    },
    {
      label: () => realDice.value ? "Let the table roll for me" : "Roll real dice",
      hint: "With real dice, each roll asks for their faces.",
      group: "This device",
      run: () => realDice.value = !realDice.value,
      when: () => here().may_type_dice,
    },
    {
      label: () => `Turn sound and vibration ${alerts.value ? "off" : "on"}`,
      group: "This device",
      run: () => alerts.value = !alerts.value,
    },
  ],
};

function Reference() {
  const reference = useLoaded(() => ask({ type: "read-reference" }), [JSON.stringify(here().settings)]);
  return (
    <div class="reference" tabIndex={0}>
      <h2>{here().rules}, in brief</h2>
      {reference?.topics.map((topic) => (
        <section key={topic.title}>
          <h3>{topic.title}</h3>
          <p>{topic.text}</p>
        </section>
      ))}
    </div>
  );
}

function SettingsForm() {
  const values = useSignal<Values>({ ...here().settings, name: here().name });
  function save() {
    const { name, ...settings } = values.value;
    return send({ type: "configure", name: String(name), settings: { ...here().settings, ...settings } }).then(
      closeDialog,
    );
  }
  return (
    <Form button="Save" submit={save}>
      <Fields
        fields={[{ type: "words", name: "name", label: "Name" }, ...here().setup!.fields]}
        values={values.value}
        onChange={(changed) => values.value = changed}
      />
    </Form>
  );
}
