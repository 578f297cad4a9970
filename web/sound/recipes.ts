/** The sounds that need no file. `lanthorn/audio.py` names them, and says how long each is. */

import {
  type Chance,
  chanceFrom,
  filtered,
  mixed,
  noise,
  RATE,
  sampled,
  type Samples,
  strike,
  TURN,
  wandering,
  withPeak,
} from "./signals.ts";

/** `shared` gives both ears the same numbers, and `own` gives each its own, which is what makes a sound wide. */
type Recipe = (seconds: number, shared: Chance, own: Chance) => Samples;

const silence = (seconds: number): Samples => new Float32Array(seconds * RATE);

const rain: Recipe = (seconds, shared, own) => {
  const drops = silence(seconds);
  for (let drop = 0; drop < 45 * seconds; drop++) {
    strike(drops, own() * seconds, 900 + 3600 * own(), 0.006 + 0.02 * own(), own() ** 4);
  }
  return mixed(
    [filtered(noise(seconds, own), "band", 2400, 0.45), wandering(seconds, 7, 0.55, 0.85, shared)],
    [filtered(noise(seconds, own), "low", 350), 0.7],
    [drops, 0.55],
  );
};

const wind: Recipe = (seconds, shared, own) => {
  const gusts = wandering(seconds, 9, 0.15, 1, shared);
  const moan = gusts.map((gust) => 220 + 480 * gust), whistle = gusts.map((gust) => 600 + 700 * gust);
  return mixed(
    [filtered(noise(seconds, own), "band", moan, 4), gusts],
    [filtered(noise(seconds, own), "band", whistle, 25), gusts.map((gust) => 0.2 * gust ** 3)],
    [filtered(noise(seconds, own), "low", 140), 1.2],
  );
};

const surf: Recipe = (seconds, shared, own) => {
  const heights = wandering(seconds, 5, 0.6, 1, shared);
  // Three waves, each of which breaks quickly and draws back slowly.
  const swell = sampled(seconds, (time) => Math.sin(Math.PI * (3 * time / seconds % 1) ** 0.55) ** 4);
  const waves = mixed([swell, heights]);
  return mixed(
    [filtered(noise(seconds, own), "low", waves.map((wave) => 450 + 2200 * wave)), waves.map((wave) => 0.25 + wave)],
    [filtered(noise(seconds, own), "low", 110), 1.5],
  );
};

const clock: Recipe = (seconds, shared, own) => {
  const ticks = silence(seconds);
  for (let second = 0; second < seconds; second++) {
    const pitch = second % 2 ? 0.82 : 1, force = 0.85 + 0.15 * shared();
    for (const [hertz, ring, loudness] of [[2900, 0.02, 0.6], [1750, 0.04, 1], [640, 0.09, 0.6], [230, 0.14, 0.3]]) {
      strike(ticks, second + 0.5, hertz! * pitch, ring!, loudness! * force);
      strike(ticks, second + 0.54 + 0.01 * own(), hertz! * pitch, ring!, loudness! * 0.15);
    }
  }
  return mixed([ticks, 1], [filtered(noise(seconds, own), "low", 180), 0.08]);
};

const drone: Recipe = (seconds, shared, own) => {
  // Pairs that beat against each other. The upper ones are for phones, whose speakers have no bass.
  const voices = [[55, 1], [55.25, 0.7], [82.5, 0.5], [110.125, 0.5], [116.5, 0.3], [233, 0.2], [311.125, 0.12]];
  return mixed(
    ...voices.map(([hertz, level]): [Samples, Samples] => {
      const phase = own();
      const tone = sampled(seconds, (time) => Math.sin(TURN * (hertz! * time + phase)));
      return [tone, wandering(seconds, 4, 0.4 * level!, level!, shared)];
    }),
    [filtered(noise(seconds, own), "band", 440, 12), wandering(seconds, 5, 0, 0.25, shared)],
  );
};

const line: Recipe = (seconds, shared) => {
  const crackle = silence(seconds);
  for (let burst = 0; burst < seconds; burst++) {
    const time = shared() * seconds, force = shared() ** 2;
    for (let pop = 0; pop < 6; pop++) strike(crackle, time + 0.15 * shared(), 700 + 2000 * shared(), 0.004, force);
  }
  const hum = sampled(seconds, (time) => Math.tanh(4 * Math.sin(TURN * 60 * time)));
  const far = sampled(seconds, (time) => Math.sin(TURN * 987 * time));
  const wire = mixed(
    [hum, 0.3],
    [noise(seconds, shared), wandering(seconds, 11, 0.1, 0.25, shared)],
    [far, wandering(seconds, 6, 0, 0.012, shared)],
    [crackle, 1],
  );
  return filtered(wire, "band", 1000, 0.6);
};

const ring: Recipe = (seconds) => {
  const bells = silence(seconds);
  for (const start of [0.05, 3]) {
    for (let blow = 0; blow < 32; blow++) {
      const hertz = blow % 2 ? 1047 : 1319;
      for (const [overtone, level] of [[1, 1], [2.32, 0.5], [3.9, 0.25]]) {
        strike(bells, start + blow / 21, hertz * overtone!, 1.3 / overtone!, level!);
      }
    }
  }
  return bells;
};

const knock: Recipe = (seconds, shared) => {
  const door = silence(seconds);
  for (const time of [0.05, 0.7, 1.35]) {
    for (let mode = 0; mode < 14; mode++) {
      strike(door, time, (85 + 70 * mode) * (0.93 + 0.14 * shared()), 0.45 / (1 + mode / 2), 1 / (1 + mode / 3));
    }
  }
  return door;
};

/** With the peak of each. Any three ambiences together stay within full scale. */
const RECIPES: Record<string, [Recipe, number]> = {
  rain: [rain, 0.3],
  wind: [wind, 0.33],
  surf: [surf, 0.33],
  clock: [clock, 0.25],
  drone: [drone, 0.25],
  line: [line, 0.3],
  ring: [ring, 0.5],
  knock: [knock, 0.7],
};

export function bothEars(name: string, seconds: number): Samples[] {
  const [recipe, peak] = RECIPES[name]!;
  return [11, 12].map((ear) => withPeak(recipe(seconds, chanceFrom(7), chanceFrom(ear)), peak));
}
