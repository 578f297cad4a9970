/** Dice, drawn in their own shapes. */

import { t } from "../link/language.ts";

/** For each size: the outline, the edges inside it, and the height of the number. */
const SHAPES: Record<number, [string, string, number]> = {
  2: ["M20 3a17 17 0 1 0 .01 0z", "M20 6.5a13.5 13.5 0 1 0 .01 0z", 20],
  4: ["M20 2 39 36H1z", "", 25],
  6: ["M9 4h22a5 5 0 0 1 5 5v22a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5V9a5 5 0 0 1 5-5z", "", 20],
  8: ["M20 1 37 10.5v19L20 39 3 29.5v-19z", "M20 1 37 29.5H3z", 21],
  10: ["M20 1 39 17v8L20 39 1 25v-8z", "M20 1 33 25 20 32 7 25zM1 25h6M33 25h6M20 32v7", 20.5],
  12: [
    "M20 1l11 4 7 9v12l-7 9-11 4-11-4-7-9V14l7-9z",
    "M20 6l13 10-5 15H12L7 16zM20 1v5M38 14l-5 2M31 35l-3-4M9 35l3-4M2 14l5 2",
    20.5,
  ],
  20: [
    "M20 1 37 10.5v19L20 39 3 29.5v-19z",
    "M20 7 33 29H7zM20 1v6M3 10.5 20 7l17 3.5L33 29 20 39 7 29zM3 29.5 7 29M37 29.5 33 29",
    22,
  ],
};

/** With no face it is an unrolled die, and shows its size. */
export function Die({ sides, face, dropped }: { sides: number; face?: number | string; dropped?: boolean }) {
  const [outline, edges, height] = SHAPES[sides] ?? SHAPES[6]!;
  const text = String(face ?? `d${sides}`);
  const size = Math.min(sides === 4 ? 14 : 16, (face === undefined ? 36 : 44) / text.length);
  const label = face === undefined
    ? text
    : dropped
    ? t("d{sides} showing {face}, dropped", { sides, face })
    : t("d{sides} showing {face}", { sides, face });
  return (
    <svg
      class={`die${dropped ? " dropped" : ""}${face === undefined ? " unrolled" : ""}`}
      data-sides={sides}
      viewBox="0 0 40 40"
      role="img"
      aria-label={label}
    >
      <path class="body" d={outline} />
      <path class="edges" d={edges} />
      <text x="20" y={height} font-size={size}>{text}</text>
    </svg>
  );
}

/** A d100 is a tens die and a units die. */
export function RolledDie({ sides, face, kept = true }: { sides: number; face: number; kept?: boolean }) {
  if (sides !== 100) return <Die sides={sides} face={face} dropped={!kept} />;
  return (
    <span class="pair">
      <Die sides={10} face={`${Math.floor(face / 10) % 10}0`} dropped={!kept} />
      <Die sides={10} face={face % 10} dropped={!kept} />
    </span>
  );
}

export function Pile({ dice }: { dice: number[] }) {
  // Keyed by its place among those of its size, so that only a new die tumbles in.
  const drawn = dice.map((sides, place) => <Die key={`${sides} ${place - dice.indexOf(sides)}`} sides={sides} />);
  return <span class="dice pile">{drawn}</span>;
}
