/** The two ways to play a sound from its place: whole from memory, or streamed. */

import { internal } from "../link/address.ts";
import { request } from "../link/http.ts";
import { call } from "../link/socket.ts";
import type { HeardSound, TrackTicket } from "../protocol.ts";
import { audioContext, sparePlayers } from "../ui/audio.ts";
import { serverTime } from "./time.ts";

/** Seconds. A file this short is decoded whole, as only then does it loop with no gap. */
const SHORT = 30;
const STING_GRACE = 3;
const MOST_DRIFT = 0.25;
const CHECK_MS = 1000;

interface TimedSound extends HeardSound {
  /** Where it should be now, in seconds. That is negative until it is due. */
  place: (length: number) => number;
}

/** The browser has the file, and cannot decode it. */
export class Unplayable extends Error {}

/** Plays into `output` until `stopped`. It resolves when a sting is over, and rejects if the sound breaks off. */
export async function playInto(output: AudioNode, sound: HeardSound, stopped: AbortSignal, onStart: () => void) {
  const heard = timed(sound);
  if (heard.role === "sting" && heard.place(heard.seconds) >= heard.seconds) return;
  if (heard.built_in || heard.seconds <= SHORT) {
    const buffer = heard.built_in ? await synthesised(heard) : await decoded(heard);
    if (!stopped.aborted) await fromMemory(buffer, output, heard, stopped, onStart);
  } else {
    const address = await addressOf(heard);
    if (!stopped.aborted) await streamed(address, output, heard, stopped, onStart);
  }
}

/** A sting that is heard of in time plays from its start, however long it then takes to fetch. */
function timed(heard: HeardSound): TimedSound {
  const elapsed = () => serverTime() - heard.since;
  if (heard.role !== "sting") return { ...heard, place: (length) => elapsed() % length };
  return { ...heard, place: elapsed() < STING_GRACE ? () => 0 : elapsed };
}

async function addressOf({ sound }: HeardSound): Promise<string> {
  const { ticket }: TrackTicket = await (await call(`tracks/${sound}/ticket`)).json();
  return internal(`tracks/${sound}?ticket=${encodeURIComponent(ticket)}`);
}

async function synthesised({ sound, seconds }: HeardSound): Promise<AudioBuffer> {
  return (await import("./synthesis.ts")).synthesise(sound, seconds);
}

async function decoded(heard: HeardSound): Promise<AudioBuffer> {
  const data = await (await request(await addressOf(heard), null)).arrayBuffer();
  return await audioContext().decodeAudioData(data).catch(() => Promise.reject(new Unplayable()));
}

function fromMemory(
  buffer: AudioBuffer,
  output: AudioNode,
  heard: TimedSound,
  stopped: AbortSignal,
  onStart: () => void,
) {
  const context = audioContext(), loop = heard.role !== "sting";
  const place = heard.place(buffer.duration);
  const source = new AudioBufferSourceNode(context, { buffer, loop });
  source.connect(output);
  source.start(context.currentTime + Math.max(0, -place), Math.max(0, place));
  onStart();
  stopped.onabort = () => source.stop();
  return new Promise((done) => source.onended = done);
}

/** An element can be given to the context only once. */
const outlets = new WeakMap<HTMLAudioElement, AudioNode>();

async function streamed(
  address: string,
  output: AudioNode,
  heard: TimedSound,
  stopped: AbortSignal,
  onStart: () => void,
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
      player.onplaying = onStart;
      player.onloadedmetadata = () => {
        const check = () => keepInStep(player, heard).catch(failed);
        if (heard.role === "sting") player.currentTime = heard.place(heard.seconds);
        checking = setInterval(check, CHECK_MS);
        setTimeout(() => stopped.aborted || check(), Math.max(0, -1000 * heard.place(heard.seconds)));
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

async function keepInStep(player: HTMLAudioElement, heard: TimedSound): Promise<void> {
  // The server can only estimate the length of an MP3 that does not state it.
  const length = Math.abs(player.duration - heard.seconds) > 1 ? player.duration : heard.seconds;
  const place = heard.place(length), drift = Math.abs(player.currentTime - place);
  if (place < -MOST_DRIFT) return;
  // A player that is waiting for data would only have to wait again.
  const ready = player.paused || (!player.seeking && player.readyState >= player.HAVE_FUTURE_DATA);
  if (player.loop && ready && Math.min(drift, length - drift) > MOST_DRIFT) player.currentTime = place;
  if (player.paused && !player.ended) await player.play();
}
