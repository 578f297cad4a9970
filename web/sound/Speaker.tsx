/** What a listener sees of sound: a way to let it start, and a volume. */

import { t } from "../link/language.ts";
import { here, one } from "../link/views.ts";
import { unlocked } from "../ui/audio.ts";
import { openDialog } from "../ui/Dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { volume } from "./volume.ts";
import { VolumeSlider } from "./VolumeSlider.tsx";

const Mixer = lazy(async () => (await import("./Mixer.tsx")).Mixer);

/** The Keeper gets the mixer, or with `scene` the choice of what that scene carries. */
export function openSound(scene?: string): void {
  if (!here().keeper) return openDialog(t("Sound"), <VolumeSlider />);
  openDialog(scene ? t("This scene’s sound") : t("Sound"), <Mixer scene={scene} />);
}

function isLooping(): boolean {
  return Boolean(one("sound")?.heard.some(({ role }) => role !== "sting")) ||
    Object.keys(one("mixer")?.playing ?? {}).length > 0;
}

/** In a corner of the story, while something plays. The shared screen asks for a tap while it is set up. */
export function Speaker() {
  if (!unlocked.value && volume.value > 0 && (here().watching || isLooping())) {
    // Any tap will do, so the button itself does nothing.
    return <button type="button" class="tap-for-sound small plain">{t("Tap for sound")}</button>;
  }
  return isLooping()
    ? (
      <button type="button" class="speaker plain icon" aria-label={t("Sound")} onClick={() => openSound()}>
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M3 8v4h3l4 4V4L6 8z" fill="currentColor" />
          <path d={volume.value ? "M13 7.5a3.5 3.5 0 0 1 0 5M15 5a7 7 0 0 1 0 10" : "M13 7.5l5 5m0-5l-5 5"} />
        </svg>
      </button>
    )
    : null;
}
