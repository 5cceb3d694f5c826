import { expect, onTestFinished } from "vitest";
import { stageFight } from "./staging.js";

export * from "./field.js";

/** Stages a fight for one test, which fails on any client's error. */
export const openFight = (options) =>
  stageFight(options, (table) =>
    onTestFinished(async () => {
      await table.close();
      expect(table.errors).toEqual([]);
    }),
  );
