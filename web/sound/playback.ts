/** Makes what sounds follow what this seat is to hear, fading between the two. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { t } from "../link/language.ts";
import { status } from "../link/socket.ts";
import { one } from "../link/views.ts";
import type { HeardSound } from "../protocol.ts";
import { audioContext, claimSpeaker, unlocked } from "../ui/audio.ts";
import { toast } from "../ui/Toast.tsx";
import { playInto } from "./sources.ts";
import { Unplayable } from "./streaming.ts";
import { setClock } from "./time.ts";
import { volume } from "./volume.ts";

/** Seconds. */
const CROSS_FADE = 2.5, CUT = 0.1;
const RETRY_MS = 3000;

const context = audioContext();
const master = new GainNode(context, { gain: 0 });
// Several loud files at once would pass full scale.
master.connect(new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20 })).connect(context.destination);

/** How to fade out each sound that is playing, by its key. */
const voices = new Map<string, (seconds: number) => void>();
/** The keys of stings that have begun, and of files that this browser cannot play. */
const spent = new Set<string>();
const clockIsSet = signal(false);
const audible = computed(() => unlocked.value && clockIsSet.value && volume.value > 0 && status.value !== "shut-out");
const hushed = computed(() => Boolean(one("pause")) || !audible.value);

function glide({ gain }: GainNode, to: number, seconds: number): void {
  const from = gain.value;
  gain.cancelScheduledValues(0);
  gain.setValueAtTime(from, context.currentTime);
  gain.linearRampToValueAtTime(to, context.currentTime + seconds);
}

function start(heard: HeardSound): (seconds: number) => void {
  const level = new GainNode(context, { gain: 0 }), stopping = new AbortController(), letGo = claimSpeaker();
  let fading = false;
  level.connect(master);
  if (heard.role === "sting") spent.add(heard.key);
  const fadeIn = () => fading || glide(level, 1, heard.role === "sting" ? 0.005 : CROSS_FADE);
  keepPlaying(level, heard, stopping.signal, fadeIn).finally(() => {
    level.disconnect();
    letGo();
  });
  return (seconds) => {
    fading = true;
    glide(level, 0, seconds);
    setTimeout(() => stopping.abort(), 1000 * seconds);
  };
}

async function keepPlaying(output: AudioNode, heard: HeardSound, stopped: AbortSignal, onStart: () => void) {
  while (!stopped.aborted) {
    try {
      return await playInto(output, heard, stopped, onStart);
    } catch (error) {
      if (error instanceof Unplayable) {
        spent.add(heard.key);
        return toast(t("This browser cannot play the track that the others hear. An MP3 plays everywhere."));
      }
      await new Promise((done) => setTimeout(done, RETRY_MS));
    }
  }
}

async function followClock(): Promise<void> {
  try {
    await setClock();
    clockIsSet.value = true;
  } catch {
    if (status.peek() === "live") setTimeout(followClock, RETRY_MS);
  }
}

effect(() => void (status.value === "live" && untracked(followClock)));
// A pause cuts off what is still fading out too. Squared, the slider is even to the ear.
effect(() => glide(master, hushed.value ? 0 : volume.value ** 2, CUT));
effect(() => {
  const wanted = audible.value ? one("sound")?.heard ?? [] : [];
  for (const [key, fadeOut] of voices) {
    if (wanted.some((each) => each.key === key)) continue;
    fadeOut(hushed.peek() ? CUT : CROSS_FADE);
    voices.delete(key);
  }
  for (const heard of wanted) {
    if (!voices.has(heard.key) && !spent.has(heard.key)) voices.set(heard.key, untracked(() => start(heard)));
  }
});
