import { listed, t } from "../link/language.ts";
import { one } from "../link/views.ts";
import type { VersionView } from "../protocol.ts";
import { ActionButton } from "../ui/Action.tsx";
import { Picture } from "../ui/Picture.tsx";

const nameOf = (id: string) => one("characters", id)?.name ?? "";

/** For the Keeper, beside the original: its second version, and who believes that. */
export function Beliefs({ id, version }: { id: string; version: VersionView }) {
  const believing = version.believers.filter((each) => !version.awaiting.includes(each));
  return (
    <aside class="version-note secret" aria-label={t("Second version")}>
      <p class="label">{t("Second version")}</p>
      {version.title && <b dir="auto">{version.title}</b>}
      {version.picture && <Picture name={version.picture} alt="" />}
      {version.text && <p class="version-text" dir="auto">{version.text}</p>}
      {believing.map((character) => (
        <div class="row" key={character}>
          <small class="grow">{t("{name} believes this.", { name: nameOf(character) })}</small>
          <ActionButton
            kind="small"
            action={{
              label: t("Ask for a reality check"),
              command: { type: "ask-reality-check", character, version: id },
              rolls: true,
            }}
          />
          <ActionButton
            kind="small"
            action={{ label: t("Show the truth"), command: { type: "lift-version", character, version: id } }}
          />
        </div>
      ))}
      {(!believing.length || version.awaiting.length > 0) && <small>{outlook(version)}</small>}
    </aside>
  );
}

function outlook({ awaiting, for_the_insane, kind }: VersionView): string {
  if (awaiting.length) return t("It waits for {names}.", { names: listed(awaiting.map(nameOf)) });
  if (!for_the_insane) return t("Nobody believes it.");
  return kind === "card"
    ? t("It is for whoever is insane when they get it.")
    : t("Nobody believes it. It is for whoever is insane when they first get this.");
}
