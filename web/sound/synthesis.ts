/**
 * Making a built-in sound takes up to a second, so it is done in a worker.
 * This file is bundled apart and is that worker's script too, so it may import nothing that needs a page.
 */

import { bothEars } from "./recipes.ts";
import { RATE, type Samples } from "./signals.ts";

if (!("document" in globalThis)) {
  onmessage = ({ data: [name, seconds] }: MessageEvent<[string, number]>) => postMessage(bothEars(name, seconds));
}

export async function synthesise(name: string, seconds: number): Promise<AudioBuffer> {
  const worker = new Worker(import.meta.url, { type: "module" });
  const { data: ears } = await new Promise<MessageEvent<Samples[]>>((done, failed) => {
    worker.onmessage = done;
    worker.onerror = failed;
    worker.postMessage([name, seconds]);
  }).finally(() => worker.terminate());
  const buffer = new AudioBuffer({ numberOfChannels: ears.length, length: seconds * RATE, sampleRate: RATE });
  ears.forEach((samples, ear) => buffer.copyToChannel(samples, ear));
  return buffer;
}
