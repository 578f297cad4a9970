/** The Keeper's list of sounds. It plays them now, or gives them to a scene. */

import { useRef } from "preact/hooks";
import { t } from "../link/language.ts";
import { one } from "../link/views.ts";
import type { LibraryEntry, PlaySound } from "../protocol.ts";
import { AUDIO_SUFFIXES } from "../ui/media.ts";
import { attempt } from "../ui/Toast.tsx";
import { Adding, addTracks } from "./adding.tsx";
import { VolumeSlider } from "./VolumeSlider.tsx";

type Role = PlaySound["role"];

const ROLES: Record<Role, string> = { music: t("Music"), ambience: t("Ambience"), sting: t("Sting") };

export function Mixer({ scene }: { scene?: string }) {
  const { playing = {}, screen_only = false } = one("mixer") ?? {};
  const sounds = one("sound_library")?.sounds ?? [];
  const roles = scene ? one("scene_sounds", scene)?.roles ?? {} : playing;
  function choose({ id: sound }: LibraryEntry, role: Role) {
    const isOn = roles[sound] === role;
    if (scene) attempt({ type: "set-scene-sound", scene, sound, role: isOn ? null : role });
    else attempt(isOn ? { type: "stop-sound", sound } : { type: "play-sound", sound, role });
  }
  const files = sounds.filter((each) => !each.made_for).sort((one, other) => one.label.localeCompare(other.label));
  return (
    <div class="mixer stack">
      <small>
        {scene
          ? t("Music and ambience fade in whenever the scene is shown, and loop. A sting plays once.")
          : t("Music and ambience loop until you stop them. A sting plays once.")}
      </small>
      <div class="row">
        <AddFiles />
        {!scene && <button type="button" onClick={() => attempt({ type: "stop-sound" })}>{t("Stop all")}</button>}
      </div>
      <Adding />
      {files.length > 0 && (
        <ul class="rows">
          {files.map((sound) => <TrackRow key={sound.id} sound={sound} role={roles[sound.id]} choose={choose} />)}
        </ul>
      )}
      {(["ambience", "sting"] as const).map((role) => (
        <div key={role} class="row" role="group" aria-label={ROLES[role]}>
          <span class="label">{ROLES[role]}</span>
          {sounds.filter((sound) => sound.made_for === role).map((sound) => (
            <button
              type="button"
              key={sound.id}
              class="small"
              aria-pressed={sound.id in roles}
              onClick={() => choose(sound, role)}
            >
              {sound.label}
            </button>
          ))}
        </div>
      ))}
      <VolumeSlider />
      {!scene && (
        <label class="flag">
          <input
            type="checkbox"
            checked={screen_only}
            onChange={() => attempt({ type: "set-sound-output", screen_only: !screen_only })}
          />
          <span class="grow">{t("We are in one room: only the shared screen plays")}</span>
        </label>
      )}
    </div>
  );
}

function TrackRow({ sound, role, choose }: {
  sound: LibraryEntry;
  role?: Role;
  choose: (sound: LibraryEntry, role: Role) => void;
}) {
  const seconds = Math.ceil(sound.seconds);
  return (
    <li aria-label={sound.label}>
      <span class="grow">
        <span dir="auto">{sound.label}</span>
        <small>
          {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}{" "}
          {sound.media_type === "audio/ogg" && t("Older iPhones cannot play it.")}
        </small>
      </span>
      {(Object.keys(ROLES) as Role[]).map((each) => (
        <button
          type="button"
          key={each}
          class="small"
          aria-pressed={role === each}
          onClick={() => choose(sound, each)}
        >
          {ROLES[each]}
        </button>
      ))}
      <button
        type="button"
        class="plain icon"
        disabled={!sound.removable}
        aria-label={t("Remove {name}", { name: sound.label })}
        onClick={() => attempt({ type: "remove-track", track: sound.id })}
      >
        ✕
      </button>
    </li>
  );
}

function AddFiles() {
  const input = useRef<HTMLInputElement>(null);
  function add() {
    addTracks([...input.current!.files!]);
    input.current!.value = "";
  }
  return (
    <>
      <button type="button" onClick={() => input.current!.click()}>{t("Add audio files")}</button>
      <input ref={input} type="file" hidden multiple accept={AUDIO_SUFFIXES.join()} onChange={add} />
    </>
  );
}
