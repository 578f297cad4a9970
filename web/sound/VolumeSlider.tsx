import { t } from "../link/language.ts";
import { setVolume, volume } from "./volume.ts";

export function VolumeSlider() {
  return (
    <label class="volume">
      <span>{t("Your volume")}</span>
      <input
        type="range"
        max={1}
        step={0.05}
        value={volume.value}
        onInput={(event) => setVolume(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
