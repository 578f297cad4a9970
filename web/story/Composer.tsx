import { useSignal } from "@preact/signals";
import { all, here, mine } from "../link/views.ts";
import type { Command } from "../protocol.ts";
import { isEnter } from "../ui/Draft.tsx";
import { attempt } from "../ui/Toast.tsx";

interface Voice {
  key: string;
  label: string;
  command: (text: string) => Command;
}

function voices(): Voice[] {
  const { keeper, seat } = here();
  const speakers = keeper ? all("characters").filter((card) => card.role === "npc") : mine.value ? [mine.value] : [];
  return [
    ...keeper
      ? [{ key: "narration", label: "Narrate", command: (text: string): Command => ({ type: "say", text }) }]
      : [],
    ...speakers.map(({ id, name }): Voice => ({
      key: id,
      label: `As ${name}`,
      command: (text) => ({ type: "say", text, character: id }),
    })),
    { key: "talk", label: "Table talk", command: (text) => ({ type: "say", text, voice: "talk" }) },
    ...all("seats").filter(({ id }) => id !== seat).map(({ id, name }): Voice => ({
      key: `to ${id}`,
      label: `Whisper to ${name}`,
      command: (text) => ({ type: "whisper", text, to: [id] }),
    })),
  ];
}

export function Composer() {
  const text = useSignal("");
  const chosen = useSignal<Voice | null>(null);
  const offered = voices();
  // If a whisper's listener leaves, the line must be refused and not fall back to being said aloud.
  const whisper = chosen.value?.key.startsWith("to ") ? chosen.value : undefined;
  const voice = offered.find(({ key }) => key === chosen.value?.key) ?? whisper ?? offered[0]!;

  async function submit(event: Event) {
    event.preventDefault();
    const line = text.value;
    if (!line.trim()) return;
    text.value = "";
    if (!await attempt(voice.command(line))) text.value = line + text.value;
  }

  return (
    <form class={whisper ? "composer secret" : "composer"} onSubmit={submit}>
      <select
        aria-label="Voice"
        value={voice.key}
        onChange={(event) => chosen.value = offered.find(({ key }) => key === event.currentTarget.value) ?? null}
      >
        {offered.map(({ key, label }) => <option key={key} value={key}>{label}</option>)}
      </select>
      <textarea
        aria-label="Message"
        rows={1}
        maxLength={8000}
        enterkeyhint="send"
        placeholder={whisper ? "Whisper…" : "Say something…"}
        value={text}
        onInput={(event) => text.value = event.currentTarget.value}
        onKeyDown={(event) => isEnter(event) && !event.shiftKey && submit(event)}
      />
      <button type="submit" class="icon" aria-label="Send">↑</button>
    </form>
  );
}
