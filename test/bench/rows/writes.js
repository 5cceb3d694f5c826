// Database writes for a hit and for a horde's turn, and their bytes as a fight goes on.
import { stageFight } from "../../foundry/kit/staging.js";
import { bytesByRound, THREE_USES, writesForHit, writesForMarch, writesForVolley } from "../../foundry/kit/writes.js";
import { whole } from "../measure.js";

const CASES = [{ generation: 13 }, { generation: 13, uses: THREE_USES }, { generation: 14, uses: THREE_USES }];

function tally(types) {
  const countOf = (type) => types.filter((other) => other === type).length;
  return [...new Set(types)].map((type) => (countOf(type) > 1 ? `${countOf(type)} × ${type}` : type)).join(", ");
}

/** v13 cannot write to two actors at once, so there spent uses miss the target on every run. The row says so. */
function figure(types, atMost, { generation, uses }) {
  const [amount, detail] = [types.length, tally(types)];
  return uses && generation === 13
    ? { amount, detail: `over the target of ${atMost}: ${detail}` }
    : { amount, atMost, detail };
}

export default async function* () {
  const tables = [];
  const open = (options) => stageFight(options, (table) => tables.push(table));
  try {
    for (const options of CASES) {
      const which = options.uses ? `, with limited uses, v${options.generation}` : "";
      const hit = await writesForHit(open, options);
      yield { what: `writes for one hit${which}`, ...figure(hit, 3, options) };
      for (const size of options.uses ? [200] : [5, 200]) {
        const { types, hurt } = await writesForVolley(open, size, options);
        const what = `writes for the turn of a horde of ${size} that hurts ${hurt}${which}`;
        yield { what, ...figure(types, 4 + hurt, options) };
      }
    }
    for (const generation of [13, 14]) {
      const { types, moved } = await writesForMarch(open, 200, { generation });
      yield {
        what: `writes for a horde's advance, ${moved} tokens, v${generation}`,
        amount: types.length,
        detail: tally(types),
      };
    }
    const bytes = await bytesByRound(open);
    yield {
      what: "bytes for an action, round 50 against round 1",
      ratio: bytes.at(-1) / bytes[0],
      atMost: 1.2,
      detail: `${whole(bytes.at(-1))} against ${whole(bytes[0])}`,
    };
  } finally {
    for (const table of tables) await table.close();
  }
}
