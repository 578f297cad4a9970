/** A soft bell and a buzz when a player is asked for something. */

import { effect } from "@preact/signals";
import { all, one } from "../link/views.ts";
import { alerts } from "../ui/preferences.ts";

let audio: AudioContext | undefined;
let known = new Set<string>();

// Browsers allow sound only once the page has been touched. Safari counts a click, and not every `pointerup`.
addEventListener("click", () => (audio ??= new AudioContext()).resume(), { capture: true });

effect(() => {
  const asked = all("prompts").filter((prompt) => prompt.pressing).map((prompt) => prompt.id);
  if (asked.some((id) => !known.has(id)) && !one("table")?.keeper && alerts.peek() && audio) ring(audio);
  known = new Set(asked);
});

function ring(context: AudioContext): void {
  navigator.vibrate?.([60, 60, 60]);
  // An iPhone's silent switch mutes all but playback. That pauses other apps' sound, so it lasts only as the bell does.
  const session = (navigator as { audioSession?: { type: string } }).audioSession;
  if (session) session.type = "playback";
  context.resume();
  for (const [frequency, loudness] of [[587, 0.12], [1409, 0.03]] as const) {
    const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context, { gain: loudness })];
    volume.gain.exponentialRampToValueAtTime(0.0001, context.currentTime + 1.4);
    tone.connect(volume).connect(context.destination);
    tone.onended = () => session && (session.type = "auto");
    tone.start();
    tone.stop(context.currentTime + 1.4);
  }
}
