/** The parts that sounds are made of. Each treats its samples as a ring, so whatever is built of them loops unheard. */

export const RATE = 24_000;
export const TURN = 2 * Math.PI;

export type Samples = Float32Array<ArrayBuffer>;
/** From 0 to 1. */
export type Chance = () => number;

/** Seeded, so that every page makes the same sound. */
export function chanceFrom(seed: number): Chance {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** `wave` must come round to where it began. */
export function sampled(seconds: number, wave: (time: number) => number): Samples {
  const samples = new Float32Array(seconds * RATE);
  for (let at = 0; at < samples.length; at++) samples[at] = wave(at / RATE);
  return samples;
}

export function noise(seconds: number, chance: Chance): Samples {
  return sampled(seconds, () => 2 * chance() - 1);
}

/** A two-pole filter. It is run over the end first, so that it meets the start in the state that it would loop in. */
export function filtered(input: Samples, pass: "low" | "band", hertz: number | Samples, sharpness = 0.7): Samples {
  const output = new Float32Array(input.length);
  let low = 0, band = 0;
  for (let step = -RATE; step < input.length; step++) {
    const at = step < 0 ? step + input.length : step;
    const pull = TURN * (typeof hertz === "number" ? hertz : hertz[at]!) / RATE;
    const change = (band + pull / 2 * (input[at]! - low)) / (1 + pull / 2 * (pull / 2 + 1 / sharpness));
    const level = low + pull / 2 * change;
    band = 2 * change - band;
    low = 2 * level - low;
    output[at] = pass === "low" ? level : change;
  }
  return output;
}

/** Wanders smoothly between `least` and `most`, turning that many times. */
export function wandering(seconds: number, turns: number, least: number, most: number, chance: Chance): Samples {
  const points = Array.from({ length: turns }, () => least + (most - least) * chance());
  return sampled(seconds, (time) => {
    const place = time / seconds * turns, from = Math.floor(place), part = place - from;
    return points[from]! + (points[(from + 1) % turns]! - points[from]!) * part * part * (3 - 2 * part);
  });
}

/** Add something struck: a tone that dies away in about `ring` seconds. */
export function strike(into: Samples, time: number, hertz: number, ring: number, loudness: number): void {
  const start = Math.round(time * RATE);
  for (let at = 0; at < ring * RATE; at++) {
    into[(start + at) % into.length]! += loudness * Math.exp(-7 * at / (ring * RATE)) *
      Math.sin(TURN * hertz * at / RATE);
  }
}

/** The sum of some parts, each at a level that is steady or changes. */
export function mixed(...parts: Array<[Samples, number | Samples]>): Samples {
  const sum = new Float32Array(parts[0]![0].length);
  for (const [part, level] of parts) {
    for (let at = 0; at < sum.length; at++) sum[at]! += part[at]! * (typeof level === "number" ? level : level[at]!);
  }
  return sum;
}

export function withPeak(samples: Samples, peak: number): Samples {
  return mixed([samples, peak / samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)]);
}
