/** Playing a file that is too long to decode whole. */

import type { HeardSound } from "../protocol.ts";
import { audioContext, sparePlayers } from "../ui/audio.ts";
import { serverTime } from "./time.ts";

/** Seconds. Each lap of a loop is fetched `LEAD` before it is due, and is due `OVERLAP` before the last one ends. */
const LEAD = 8, OVERLAP = 0.4, BLEND = 0.15;
const MOST_DRIFT = 0.25, MOST_HASTE = 0.05;
const CHECK_MS = 1000;

export interface TimedSound extends HeardSound {
  /** Where it should be now, in seconds. That is negative until it is due. */
  place: (length: number) => number;
}

/** The browser has the file, and cannot decode it. */
export class Unplayable extends Error {}

/**
 * An element falls silent while it goes back to the start, so another is made ready there and takes over.
 * One whose relief is late goes round by itself meanwhile.
 */
export async function streamInLaps(
  address: string,
  output: AudioNode,
  heard: TimedSound,
  stopped: AbortSignal,
  onStart: () => void,
) {
  const elapsed = () => serverTime() - heard.since;
  let playing: Lap | undefined, next: Lap | undefined, lapsBegun = 0;
  stopped.onabort = () => [playing, next].forEach((lap) => lap?.stop());
  try {
    while (!stopped.aborted) {
      let due: number | undefined;
      const place = (length: number) => {
        if (due === undefined) {
          const number = Math.max(lapsBegun, Math.floor(elapsed() / (length - OVERLAP)));
          [due, lapsBegun] = [number * (length - OVERLAP), number + 1];
        }
        return (elapsed() - due) % length;
      };
      next = startLap(address, output, { ...heard, place });
      const length = await Promise.race([next.started, next.ended]);
      if (!length) return;
      next.blendIn();
      if (playing) playing.blendOut();
      else onStart();
      playing = next;
      const wait = lapsBegun * (length - OVERLAP) - LEAD - elapsed();
      await Promise.race([playing.ended, new Promise((done) => setTimeout(done, 1000 * wait))]);
    }
  } finally {
    playing?.stop();
  }
}

type Lap = ReturnType<typeof startLap>;

function startLap(address: string, output: AudioNode, heard: TimedSound) {
  const context = audioContext(), level = new GainNode(context, { gain: 0 }), stopping = new AbortController();
  let onStart: (length: number) => void;
  const started = new Promise<number>((done) => onStart = done), stop = () => stopping.abort();
  // A quarter of a sine each way keeps the power even.
  function blend(curve: number[]) {
    const now = context.currentTime;
    level.gain.cancelScheduledValues(now).setValueAtTime(curve[0]!, now);
    curve.forEach((gain, step) => level.gain.linearRampToValueAtTime(gain, now + BLEND * step / (curve.length - 1)));
  }
  level.connect(output);
  return {
    started,
    ended: streamOnce(address, level, heard, stopping.signal, onStart!).finally(() => level.disconnect()),
    stop,
    blendIn: () => blend([0, 0.38, 0.71, 0.92, 1]),
    blendOut() {
      blend([1, 0.92, 0.71, 0.38, 0]);
      setTimeout(stop, 2000 * BLEND);
    },
  };
}

/** An element can be given to the context only once. */
const outlets = new WeakMap<HTMLAudioElement, AudioNode>();

export async function streamOnce(
  address: string,
  output: AudioNode,
  heard: TimedSound,
  stopped: AbortSignal,
  onStart: (length: number) => void,
) {
  const player = sparePlayers.pop() ?? new Audio();
  const outlet = outlets.get(player) ?? audioContext().createMediaElementSource(player);
  outlets.set(player, outlet);
  outlet.connect(output); // An iPhone ignores an element's own volume.
  let checking: ReturnType<typeof setInterval> | undefined;
  try {
    await new Promise((done, failed) => {
      stopped.onabort = player.onended = done;
      player.onerror = () =>
        failed(player.error?.code === MediaError.MEDIA_ERR_NETWORK ? player.error : whyNot(address));
      player.onplaying = () => onStart(lengthOf(player, heard));
      player.onloadedmetadata = () => {
        const check = () => keepInStep(player, heard).catch(failed);
        if (heard.role === "sting") player.currentTime = heard.place(heard.seconds);
        checking = setInterval(check, CHECK_MS);
        setTimeout(() => stopped.aborted || check(), Math.max(0, -1000 * heard.place(lengthOf(player, heard))));
      };
      Object.assign(player, { loop: heard.role !== "sting", preload: "auto", src: address });
      player.load();
    }).catch(async (cause) => Promise.reject(await cause));
  } finally {
    clearInterval(checking);
    player.onended =
      player.onerror =
      player.onplaying =
      player.onloadedmetadata =
        null;
    player.removeAttribute("src");
    player.load();
    outlet.disconnect();
    sparePlayers.push(player);
  }
}

/** An element says the same of a file that it could not fetch as of one that it cannot decode. */
async function whyNot(address: string): Promise<Error> {
  const answer = await fetch(address, { method: "HEAD" }).catch(() => null);
  return answer?.ok ? new Unplayable() : new Error();
}

/** The server's figure is the same for every page, but only an estimate for an MP3 that does not state its length. */
function lengthOf({ duration }: HTMLAudioElement, { seconds }: TimedSound): number {
  return Number.isFinite(duration) && Math.abs(duration - seconds) > 1 ? duration : seconds;
}

async function keepInStep(player: HTMLAudioElement, heard: TimedSound): Promise<void> {
  const length = lengthOf(player, heard);
  const place = heard.place(length), drift = Math.abs(player.currentTime - place);
  if (place < -MOST_HASTE) return;
  // A player that is waiting for data would only have to wait again.
  const ready = player.paused || (!player.seeking && player.readyState >= player.HAVE_FUTURE_DATA);
  if (player.loop && ready && Math.min(drift, length - drift) > MOST_DRIFT) player.currentTime = place;
  if (player.paused && !player.ended) await player.play();
}
