import { useRef } from "preact/hooks";
import { recall } from "../link/address.ts";
import { Draft } from "../link/drafts.ts";
import { t } from "../link/language.ts";
import { ask, send } from "../link/socket.ts";
import { here, one } from "../link/views.ts";
import { openPersonalLink, openSeats, openSharedScreen } from "../seats/Seats.tsx";
import { openStoryAt } from "../story/opening.ts";
import { openActionForm } from "../ui/Action.tsx";
import { closeDialog, openDialog } from "../ui/Dialog.tsx";
import { Fields, type Values } from "../ui/Fields.tsx";
import { Form } from "../ui/Form.tsx";
import { LANGUAGE, openLanguages } from "../ui/LanguageChoice.tsx";
import { lazy } from "../ui/lazy.tsx";
import { alerts, realDice } from "../ui/preferences.ts";
import { frontTab, type PageFeature } from "../ui/slots.ts";
import { useLoaded } from "../ui/useLoaded.ts";

const HouseRules = lazy(async () => (await import("../notes/HouseRules.tsx")).HouseRules);

const isKeeper = () => here().keeper;

export const table: PageFeature = {
  tabs: [{ id: "rules", label: t("Rules"), View: Reference }],
  forms: [
    { name: "action", open: (subject) => openActionForm(...JSON.parse(subject) as Parameters<typeof openActionForm>) },
    { name: "settings", open: openSettings },
  ],
  searchKinds: [
    { kind: "story", label: t("Story"), open: openStoryAt },
    { kind: "house-rules", label: t("House rules"), open: () => frontTab.value = "rules" },
    { kind: "rule", label: t("Rules"), open: () => frontTab.value = "rules" },
  ],
  tools: [
    { label: t("Invite and seats"), run: openSeats, when: isKeeper },
    {
      label: t("Table settings"),
      hint: t("Name and optional rules."),
      run: openSettings,
      when: isKeeper,
    },
    { label: t("Shared screen"), hint: t("For a television at the table."), run: openSharedScreen, when: isKeeper },
    {
      label: t("My personal link"),
      hint: t("Opens your seat anywhere. Bookmark it."),
      group: "This device",
      run: openPersonalLink,
      when: () => !isKeeper(),
    },
    { label: LANGUAGE, group: "This device", run: openLanguages },
    {
      label: t("All tables"),
      hint: t("The host’s page."),
      run: () => location.assign("/"),
      when: () => Boolean(recall("host")),
    },
    {
      label: () => realDice.value ? t("Let the table roll for me") : t("Roll real dice"),
      hint: t("With real dice, each roll asks for their faces."),
      group: "This device",
      run: () => realDice.value = !realDice.value,
      when: () => here().may_type_dice,
    },
    {
      label: () => alerts.value ? t("Turn the bell and vibration off") : t("Turn the bell and vibration on"),
      group: "This device",
      run: () => alerts.value = !alerts.value,
    },
  ],
};

function Reference() {
  const wanted = useRef(false);
  wanted.current ||= frontTab.value === "rules";
  const reference = useLoaded(
    async () => wanted.current ? await ask({ type: "read-reference" }) : undefined,
    [wanted.current, JSON.stringify(here().settings)],
  );
  return (
    <div class="reference" tabIndex={0}>
      {(here().keeper || one("pages", "house-rules")) && <HouseRules />}
      <h2>{t("{rules}, in brief", { rules: here().rules })}</h2>
      {reference?.topics.map((topic) => (
        <section key={topic.title} data-place={`rule:${topic.title}`}>
          <h3>{topic.title}</h3>
          <p>{topic.text}</p>
        </section>
      ))}
    </div>
  );
}

function openSettings(): void {
  openDialog(t("Table settings"), <SettingsForm />, { form: ["settings"] });
}

function SettingsForm() {
  const values = new Draft<Values>("settings", { ...here().settings, name: here().name });
  function save() {
    const { name, ...settings } = values.value;
    return send({ type: "configure", name: String(name), settings: { ...here().settings, ...settings } }).then(
      closeDialog,
    );
  }
  return (
    <Form button={t("Save")} submit={save} drafts={[values]}>
      <Fields
        fields={[{ type: "words", name: "name", label: t("Name") }, ...here().setup!.fields]}
        values={values.value}
        onChange={(changed) => values.value = changed}
      />
    </Form>
  );
}
