// npm run soak -- --seed N --fights K
import { InvalidArgumentError, program } from "commander";
import { soak } from "./soak.js";

const LINES_SHOWN = 40;

const wholeFrom = (least) => (text) => {
  if (/^\d{1,15}$/.test(text.trim()) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${least} up.`);
};

const { seed, fights } = program
  .name("npm run soak --")
  .description(
    "Plays random fights under delays, reloads, drops and repeats, compares each with a calm twin, and plays it carelessly.",
  )
  .option("--seed <N>", "the seed of the first fight; each next one's is one higher", wholeFrom(0), 1)
  .option("--fights <K>", "how many to play", wholeFrom(1), 20)
  .parse()
  .opts();

let [failed, drops, mistakes] = [0, 0, 0];
for (let next = seed; next < seed + fights; next++) {
  try {
    const counts = await soak(next);
    drops += counts.drops;
    mistakes += counts.mistakes;
  } catch (error) {
    failed++;
    console.log(`Seed ${next} failed. To repeat it: npm run soak -- --seed ${next} --fights 1`);
    console.log(`${error.stack.split("\n").slice(0, LINES_SHOWN).join("\n")}\n`);
  }
}
console.log(`${drops} tabs were dropped or reloaded, and ${mistakes} mistakes were made.`);
console.log(`${fights - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
