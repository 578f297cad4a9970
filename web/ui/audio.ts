/** The page's one audio context, for the bell and for the table's sound, and what it takes to be heard on a phone. */

import { signal } from "@preact/signals";

/** Enough for music, three ambiences and a sting, while as many fade out and each loop has its next lap ready. */
const PLAYERS = 14;

let context: AudioContext | undefined;
let sounding = 0;

/** Whether the browser lets the page make a sound. It may stop doing so, as an iPhone does for a call. */
export const unlocked = signal(false);
/** An iPhone plays only those elements that were loaded during a tap, so they are made then and lent out. */
export const sparePlayers: HTMLAudioElement[] = [];
let playersMade = false;

export function audioContext(): AudioContext {
  if (!context) {
    const made = context = new AudioContext();
    made.onstatechange = () => unlocked.value = made.state === "running";
    unlocked.value = made.state === "running";
  }
  return context;
}

function unlock(): void {
  if (audioContext().state !== "running") audioContext().resume();
  if (playersMade) return;
  playersMade = true;
  while (sparePlayers.length < PLAYERS) sparePlayers.push(new Audio());
  sparePlayers.forEach((player) => player.load());
}

// Safari counts a click, and not every `pointerup`.
for (const touch of ["click", "keyup"]) addEventListener(touch, unlock, { capture: true });
document.addEventListener("visibilitychange", () => document.hidden || context?.resume());

/**
 * An iPhone's silent switch mutes all but playback. That pauses other apps' sound, so it is claimed only while
 * something sounds. Gives the function that lets go.
 */
export function claimSpeaker(): () => void {
  const session = (navigator as { audioSession?: { type: string } }).audioSession;
  const count = (change: number) => {
    sounding += change;
    if (session) session.type = sounding ? "playback" : "auto";
  };
  count(1);
  return () => count(-1);
}
