/** Second versions. All of it is the Keeper's, and so is loaded when it is wanted. */

import { t } from "../link/language.ts";
import { here, one } from "../link/views.ts";
import type { VersionView } from "../protocol.ts";
import { openDialog } from "../ui/Dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import type { PageFeature } from "../ui/slots.ts";
import type { KnownVersion, VersionDrafts } from "./drafts.ts";
import type { VersionFormProps } from "./forms.tsx";
import "./versions.css";

const Beliefs = lazy(async () => (await import("./Beliefs.tsx")).Beliefs);
const VersionFields = lazy(async () => (await import("./VersionFields.tsx")).VersionFields);
const VersionForm = lazy(async () => (await import("./forms.tsx")).VersionForm);
const PassageForm = lazy(async () => (await import("./forms.tsx")).PassageForm);

/** `id` is that of a scene, a handout or a line of the story. */
export function VersionNote({ id }: { id: string | undefined }) {
  const version = id ? one("versions", id) : undefined;
  return version ? <Beliefs id={id!} version={version} /> : null;
}

/** In the form that makes the original. */
export function OptionalVersion({ drafts }: { drafts: VersionDrafts }) {
  const { wanted } = drafts;
  return (
    <>
      <label class="flag">
        <input type="checkbox" checked={wanted.value} onChange={() => wanted.value = !wanted.value} />
        {t("Some get a second version")}
      </label>
      {wanted.value && <VersionFields drafts={drafts} />}
    </>
  );
}

export function VersionButton({ title, ...form }: { title: string } & VersionFormProps) {
  const open = () => openDialog(t("A second version of “{title}”", { title }), <VersionForm {...form} />);
  return <button type="button" class="small plain version-button" onClick={open}>{t("Second version…")}</button>;
}

/** For a scene or a handout that is at the table. */
export function EditVersion({ id, title, text }: { id: string; title: string; text: string }) {
  const version = one("versions", id);
  return (
    <VersionButton
      title={title}
      name={id}
      original={text}
      old={version && asKnown(version)}
      command={(version) => ({ type: "set-version", original: id, version })}
      removal={version && t("Take it away")}
    />
  );
}

/** Once somebody believes it, it stays with them, whatever has become of their mind. */
export function asKnown({ title, text, picture, believers, for_the_insane }: VersionView): KnownVersion {
  return { title, text, picture, believers: for_the_insane && !believers.length ? null : believers };
}

function openPassage(): void {
  openDialog(t("Narrate in two versions"), <PassageForm />, { form: ["passage"] });
}

export const versions: PageFeature = {
  forms: [{ name: "passage", open: openPassage }],
  tools: [{
    label: t("Narrate in two versions"),
    hint: t("Some investigators get other words, and cannot tell."),
    group: "Story",
    run: openPassage,
    when: () => here().keeper,
  }],
};
