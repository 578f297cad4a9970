import { effect } from "@preact/signals";
import { t } from "../link/language.ts";
import { status } from "../link/socket.ts";
import { here, one } from "../link/views.ts";
import { isAudio } from "../ui/media.ts";
import type { PageFeature } from "../ui/slots.ts";
import { openSound, Speaker } from "./Speaker.tsx";
import "./sound.css";

effect(() => void (one("sound") && status.value === "live" && import("./playback.ts")));

async function takeTracks(files: File[]): Promise<void> {
  const { addTracks } = await import("./adding.tsx");
  if (!document.querySelector(".mixer")) openSound();
  addTracks(files);
}

function SceneSoundButton({ scene }: { scene: string }) {
  return <button type="button" class="plain" onClick={() => openSound(scene)}>{t("Sound")}</button>;
}

export const sound: PageFeature = {
  scenery: [Speaker],
  sceneTools: [SceneSoundButton],
  fileTakers: [{ wants: isAudio, take: takeTracks, within: ".mixer" }],
  tools: [
    {
      label: t("Sound"),
      hint: t("Music, ambience and stings."),
      group: "Story",
      run: () => openSound(),
      when: () => here().keeper,
    },
    {
      label: t("Volume"),
      hint: t("Of the table’s music and ambience."),
      group: "This device",
      run: () => openSound(),
      when: () => !here().keeper,
    },
  ],
};
