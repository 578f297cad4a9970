import { computed, effect, signal } from "@preact/signals";
import { listed, t } from "../link/language.ts";
import { all, here, one } from "../link/views.ts";
import type { SceneView } from "../protocol.ts";
import { perform } from "../ui/Action.tsx";
import { ChosenPlayers } from "../ui/ChosenPlayers.tsx";
import { openDialog } from "../ui/Dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Picture } from "../ui/Picture.tsx";
import { enterTab, frontTab, slot } from "../ui/slots.ts";
import { attempt } from "../ui/Toast.tsx";
import { EditVersion, VersionNote } from "../versions/index.tsx";
import { pings } from "./gestures.ts";
import { editScene, openNewScene } from "./SceneForm.tsx";
import { Thumbnails, titleOf } from "./Thumbnails.tsx";
import { Viewport } from "./Viewport.tsx";

const MapView = lazy(async () => (await import("./MapView.tsx")).MapView);

export const currentId = computed(() => all("scenes").find((scene) => scene.current)?.id);
/** The scene that this person looks at. It follows the table, until they choose another. */
const chosen = signal<string | undefined>(undefined);
const lastSeen = signal<string | undefined>(undefined);

// A scene that the Keeper has just set aside to prepare comes to the front. Those that were there on loading do not.
let known: string[] | undefined;
effect(() => {
  if (!one("table")) return;
  const prepared = all("scenes").find((scene) => !scene.shown && known?.includes(scene.id) === false);
  known = all("scenes").map(({ id }) => id);
  if (prepared) lookAt(prepared.id);
});
effect(() => {
  chosen.value = currentId.value;
});
effect(() => {
  if (frontTab.value === "scene") lastSeen.value = currentId.value;
});

/** Any other scene is told in the story, so only a map is worth leaving it for. */
export function hasNews(): boolean {
  const scene = one("scenes", currentId.value);
  return pings.value.length > 0 || (!here().keeper && Boolean(scene?.is_map) && lastSeen.value !== scene?.id);
}

export function lookAt(id: string): void {
  chosen.value = id;
  frontTab.value = "scene";
}

/** Above the story, so that nobody has to look for where they are. */
export function SceneBanner() {
  const ping = pings.value.at(-1);
  const scene = one("scenes", ping?.scene ?? currentId.value);
  if (!scene) return null;
  const note = ping ? t("{name} is pointing", { name: ping.name }) : scene.is_map ? mapNote(scene) : "";
  return (
    <button
      type="button"
      class={scene.picture ? "scene-banner pictured" : "scene-banner"}
      aria-label={scene.title ? undefined : titleOf(scene)}
      onClick={() => {
        lookAt(scene.id);
        enterTab("scene");
      }}
    >
      {scene.picture && <Picture name={scene.picture} alt="" />}
      {(scene.title || note) && (
        <span>
          <b dir="auto">{scene.title}</b> <small>{note}</small>
        </span>
      )}
    </button>
  );
}

export function Backdrop() {
  const picture = one("scenes", currentId.value)?.picture;
  return picture
    ? (
      <div class="backdrop">
        <Picture name={picture} alt="" />
      </div>
    )
    : null;
}

function mapNote(scene: SceneView): string {
  return scene.covered && here().keeper ? t("Covered for the players") : t("Open the map");
}

/** A scene that is only a title stands in the story, which then has the whole screen. */
export function SharedScene() {
  const scene = one("scenes", currentId.value);
  return scene && (scene.picture || scene.text || scene.is_map)
    ? (
      <div class="scene-view">
        {scene.title && (
          <h2>
            <bdi>{scene.title}</bdi>
          </h2>
        )}
        <SceneContent key={scene.id} scene={scene} />
      </div>
    )
    : null;
}

function nameOf(scene: SceneView): string {
  const { current, shown } = scene, title = titleOf(scene);
  if (current) return t("{title} (now)", { title });
  return shown ? title : t("{title} (unseen)", { title });
}

export function ScenePane() {
  const { keeper } = here();
  const scenes = all("scenes");
  const scene = one("scenes", chosen.value) ?? one("scenes", currentId.value) ?? scenes.at(-1);
  return (
    <div class="scene-view">
      <div class="row">
        {scene && (
          <select
            class="grow"
            aria-label={t("Scene")}
            value={scene.id}
            onChange={(event) => lookAt(event.currentTarget.value)}
          >
            {scenes.map((each) => <option key={each.id} value={each.id} dir="auto">{nameOf(each)}</option>)}
          </select>
        )}
        {keeper && scene && <SceneControls scene={scene} />}
        {keeper && scene && <button type="button" class="plain" onClick={() => editScene(scene)}>{t("Edit")}</button>}
        {keeper && scene && slot("sceneTools").map((Part, place) => <Part key={place} scene={scene.id} />)}
        {keeper && <button type="button" onClick={openNewScene}>{t("New scene or map")}</button>}
      </div>
      <Thumbnails chosen={scene?.id} choose={lookAt} />
      {scene && !scene.shown && <p class="secret unseen">{t("The players cannot see this until you show it.")}</p>}
      {scene && scene.missed_by.length > 0 && (
        <p class="secret unseen">{t("Not yet shown to {names}.", { names: listed(scene.missed_by) })}</p>
      )}
      {keeper && scene && (
        <div>
          <VersionNote id={scene.id} />
          <EditVersion id={scene.id} title={titleOf(scene)} text={scene.text} />
        </div>
      )}
      {scene
        ? <SceneContent key={scene.id} scene={scene} />
        : <p class="empty">{t("Show a scene from the module, make one here, or drop or paste pictures.")}</p>}
    </div>
  );
}

function SceneControls({ scene: view }: { scene: SceneView }) {
  const { id: scene, picture, current, shown, missed_by } = view, title = titleOf(view);
  const choose = () =>
    openDialog(t("For chosen players only"), <ChosenPlayers giving={(to) => ({ type: "show-scene", scene, to })} />);
  const remove = () =>
    perform({
      label: t("Remove the scene"),
      command: { type: "put-scene-away", scene, for_good: true },
      hint: t("“{title}” goes, with its tokens. Undo brings it back.", { title }),
      confirm: true,
    });
  return (
    <>
      {(!current || missed_by.length > 0) && (
        <button
          type="button"
          class="primary"
          onClick={() => attempt({ type: "show-scene", scene })}
        >
          {t("Show it")}
        </button>
      )}
      {all("seats").length > 2 && <button type="button" onClick={choose}>{t("Only to…")}</button>}
      {picture && (
        <button
          type="button"
          title={t("It fills every screen until you dismiss it.")}
          onClick={() => attempt({ type: "show-to-all", scene })}
        >
          {t("Show to all")}
        </button>
      )}
      {shown
        ? (
          <button
            type="button"
            class="plain"
            title={t("The players no longer see it.")}
            onClick={() => attempt({ type: "put-scene-away", scene })}
          >
            {t("Put away")}
          </button>
        )
        : <button type="button" class="plain" onClick={remove}>{t("Remove")}</button>}
    </>
  );
}

function SceneContent({ scene }: { scene: SceneView }) {
  if (scene.is_map) return <MapView scene={scene} />;
  return (
    <>
      {scene.picture && <Viewport picture={scene.picture} title={titleOf(scene)} />}
      {scene.text && <p class="prose" tabIndex={0}>{scene.text}</p>}
    </>
  );
}
