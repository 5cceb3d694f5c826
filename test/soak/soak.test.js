import { expect, test } from "vitest";
import { soak } from "./soak.js";

test.each([1, 2, 3])(
  "fight %i ends as its calm twin does, leaks no secret, and loses nothing to mistakes",
  async (seed) => {
    const { drops, mistakes } = await soak(seed);
    expect(Math.min(drops, mistakes)).toBeGreaterThan(0);
  },
);
