/** A soft bell and a buzz when a player is asked for something. */

import { effect } from "@preact/signals";
import { all, one } from "../link/views.ts";
import { audioContext, claimSpeaker, unlocked } from "../ui/audio.ts";
import { alerts } from "../ui/preferences.ts";

let known = new Set<string>();

effect(() => {
  const asked = all("prompts").filter((prompt) => prompt.pressing).map((prompt) => prompt.id);
  if (asked.some((id) => !known.has(id)) && !one("table")?.keeper && alerts.peek() && unlocked.peek()) ring();
  known = new Set(asked);
});

function ring(): void {
  navigator.vibrate?.([60, 60, 60]);
  const context = audioContext();
  for (const [frequency, loudness] of [[587, 0.12], [1409, 0.03]] as const) {
    const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context, { gain: loudness })];
    volume.gain.exponentialRampToValueAtTime(0.0001, context.currentTime + 1.4);
    tone.connect(volume).connect(context.destination);
    tone.onended = claimSpeaker();
    tone.start();
    tone.stop(context.currentTime + 1.4);
  }
}
