/** The two ways to play a sound from its place: whole from memory, or streamed. */

import { internal } from "../link/address.ts";
import { request } from "../link/http.ts";
import { call } from "../link/socket.ts";
import type { HeardSound, TrackTicket } from "../protocol.ts";
import { audioContext } from "../ui/audio.ts";
import { streamInLaps, streamOnce, type TimedSound, Unplayable } from "./streaming.ts";
import { serverTime } from "./time.ts";

/** Seconds. A file this short is decoded whole, as only then does it loop to the sample. */
const SHORT = 30;
const STING_GRACE = 3;

/** Plays into `output` until `stopped`. It resolves when a sting is over, and rejects if the sound breaks off. */
export async function playInto(output: AudioNode, sound: HeardSound, stopped: AbortSignal, onStart: () => void) {
  const heard = timed(sound);
  if (heard.role === "sting" && heard.place(heard.seconds) >= heard.seconds) return;
  if (heard.built_in || heard.seconds <= SHORT) {
    const buffer = heard.built_in ? await synthesised(heard) : await decoded(heard);
    if (!stopped.aborted) await fromMemory(buffer, output, heard, stopped, onStart);
  } else {
    const address = await addressOf(heard), stream = heard.role === "sting" ? streamOnce : streamInLaps;
    if (!stopped.aborted) await stream(address, output, heard, stopped, onStart);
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
