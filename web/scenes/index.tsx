import { t } from "../link/language.ts";
import { all, here } from "../link/views.ts";
import type { PageFeature } from "../ui/slots.ts";
import { hasNews, lookAt, SceneBanner, ScenePane, SharedScene } from "./Scene.tsx";
import { openNewScene } from "./SceneForm.tsx";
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
  stage: [SharedScene],
  searchKinds: [{ kind: "scene", label: t("Scenes"), open: lookAt }],
  tools: [
    {
      label: t("New scene or map"),
      hint: t("A title, and a picture if you have one."),
      group: "Story",
      run: openNewScene,
      when: () => here().keeper,
    },
  ],
};
