import { t } from "../link/language.ts";
import { all, here } from "../link/views.ts";
import type { PlaceTokens, SceneView, TokenView } from "../protocol.ts";
import { perform } from "../ui/Action.tsx";
import { attempt } from "../ui/Toast.tsx";
import type { Camera } from "./camera.ts";

/** New tokens go in the middle of what is in view. */
export function AddingTokens({ scene, camera, tokens }: { scene: SceneView; camera: Camera; tokens: TokenView[] }) {
  const { keeper } = here();
  const absent = all("characters")
    .filter((each) => !each.lost && (keeper ? each.role === "investigator" : each.current))
    .map(({ id }) => id)
    .filter((id) => !tokens.some((token) => token.character === id));
  function placing(characters: string[]): PlaceTokens {
    const [x, y] = camera.centred();
    return { type: "place-tokens", scene: scene.id, characters, x, y };
  }
  const add = () =>
    perform({
      label: t("Add tokens"),
      command: { ...placing([]), hidden: scene.shown },
      fields: [
        { type: "who", name: "characters", label: t("Who"), among: "anyone", many: true },
        { type: "words", name: "label", label: t("Or a marker"), example: t("Trapdoor"), optional: true },
        { type: "flag", name: "hidden", label: t("Hidden"), hint: t("Move it into place, then reveal it.") },
      ],
    });
  return (
    <>
      {absent.length > 0 && (
        <button type="button" class="small primary" onClick={() => attempt(placing(absent))}>
          {keeper ? t("Place the party") : t("Place my token")}
        </button>
      )}
      {keeper && <button type="button" class="small" onClick={add}>{t("Add tokens")}</button>}
    </>
  );
}

export function SelectedToken({ token: { id: token, name, hidden, in_sight } }: { token: TokenView }) {
  const { keeper } = here();
  const toggle = () => attempt({ type: "hide-token", token, hidden: !hidden });
  const remove = () => attempt({ type: "remove-token", token });
  return (
    <>
      <small class="grow">{hidden || in_sight ? name : t("{name}, unseen under the cover", { name })}</small>
      {keeper && (
        <button type="button" class="small" onClick={toggle}>{hidden ? t("Reveal token") : t("Hide token")}</button>
      )}
      <button type="button" class="small plain" onClick={remove}>{t("Remove token")}</button>
    </>
  );
}
