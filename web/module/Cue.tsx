/** A sound in the text. It plays with the card that it is in, or by this button. */

import { t } from "../link/language.ts";
import { one } from "../link/views.ts";
import type { SoundCue } from "../protocol.ts";
import { attempt } from "../ui/Toast.tsx";

export function Cue({ cue: { sound, role, written } }: { cue: SoundCue }) {
  if (!sound) return <p class="dangling">{t("The sound {name} is not in the module.", { name: written })}</p>;
  const playing = role !== "sting" && sound.id in (one("mixer")?.playing ?? {});
  const name = one("sound_library")?.sounds.find(({ id }) => id === sound.id)?.label ?? written;
  return (
    <button
      type="button"
      class="small sound-cue"
      aria-pressed={playing}
      title={playing ? t("Stop it") : t("Play it now")}
      onClick={() =>
        attempt(playing ? { type: "stop-sound", sound: sound.id } : { type: "play-sound", sound: sound.id, role })}
    >
      ♪ {name}
    </button>
  );
}
