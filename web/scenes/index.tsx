import { all, here } from "../link/views.ts";
import type { PageFeature } from "../ui/slots.ts";
import { openNewScene } from "./SceneForm.tsx";
import { hasNews, SceneBanner, ScenePane, SharedScene } from "./Scene.tsx";
import "./scenes.css";

export const scenes: PageFeature = {
  tabs: [{
    id: "scene",
    label: "Scene",
    View: ScenePane,
    when: () => here().keeper || all("scenes").length > 0,
    news: hasNews,
  }],
  banners: [SceneBanner],
  stage: [SharedScene],
  tools: [
    {
      label: "New scene or map",
      hint: "A title, and a picture if you have one.",
      group: "Story",
      run: openNewScene,
      when: () => here().keeper,
    },
  ],
};
