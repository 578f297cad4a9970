import { t } from "../link/language.ts";
import { all, here, one } from "../link/views.ts";
import { isPicture } from "../ui/media.ts";
import type { PageFeature } from "../ui/slots.ts";
import { Backdrop, hasNews, lookAt, SceneBanner, ScenePane, SharedScene } from "./Scene.tsx";
import { editScene, openNewScene } from "./SceneForm.tsx";
import { Spotlight } from "./Spotlight.tsx";
import "./pictures.css";
import "./scenes.css";

export const scenes: PageFeature = {
  tabs: [{
    id: "scene",
    label: t("Scene"),
    View: ScenePane,
    when: () => here().keeper || all("scenes").length > 0,
    news: hasNews,
  }],
  banners: [SceneBanner],
  scenery: [Backdrop],
  overlays: [Spotlight],
  fileTakers: [{ wants: isPicture, take: async (files) => (await import("./adding.ts")).addPictures(files) }],
  forms: [{ name: "scene", open: (id) => id ? one("scenes", id) && editScene(one("scenes", id)!) : openNewScene() }],
  stage: [SharedScene],
  searchKinds: [{ kind: "scene", label: t("Scenes"), open: lookAt }],
  tools: [
    {
      label: t("New scene or map"),
      hint: t("A title, a picture or both. Or just drop pictures on the table."),
      group: "Story",
      run: openNewScene,
      when: () => here().keeper,
    },
  ],
};
