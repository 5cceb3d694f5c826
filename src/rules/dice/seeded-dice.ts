import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { type Formula, parseFormula } from "./formula.ts";

/** Seeds are the whole numbers from 0 to this. */
export const HIGHEST_SEED = 2 ** 32 - 1;

/** Dice that always give the same totals for one seed. They throw on a formula that `parseFormula` cannot read. */
export function seededDice(seed: number): (formula: string) => number {
  const generator = xoroshiro128plus(seed);
  // Without the jump, neighbouring seeds begin with related rolls.
  generator.jump();
  // A whole number from the library costs a division. This way, faces differ in chance by one in sixteen million.
  const die = (faces: number): number => 1 + Math.floor(uniformFloat32(generator) * faces);
  const known = new Map<string, Formula | null>();

  return (text) => {
    let formula = known.get(text);
    if (formula === undefined) known.set(text, (formula = parseFormula(text)));
    if (!formula) throw new RangeError(`Seeded dice cannot roll "${text}".`);
    return formula.roll(die);
  };
}
