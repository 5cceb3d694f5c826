// What a check is, and the ways in which it can fall short.
import { causeOf, t } from "../platform/i18n.ts";

/** How long Foundry is given to show the effect of one act, and how long a whole check may take. */
const WAIT_MS = 10_000;
const CHECK_MS = 30_000;
const POLL_MS = 25;

export interface Check {
  readonly name: string;
  /** It is skipped unless these, which come earlier, have passed. */
  readonly needs: readonly Check[];
  run(): unknown;
}

export interface Result {
  readonly name: string;
  readonly verdict: "pass" | "fail" | "skip";
  readonly detail?: string;
}

export const check = (key: string, run: Check["run"], ...needs: Check[]): Check => ({
  name: t(`FRAY.SelfCheck.Check.${key}`),
  needs,
  run,
});

class Skipped extends Error {}

export function skip(reason: string): never {
  throw new Skipped(t(`FRAY.SelfCheck.Skip.${reason}`));
}

const shown = (value: unknown): string => JSON.stringify(value) ?? "undefined";

/** `what` is the Foundry member or the selector in question, so that a maintainer can look it up in any language. */
export function expectSame(what: string, expected: unknown, found: unknown): void {
  if (shown(expected) === shown(found)) return;
  throw new Error(t("FRAY.SelfCheck.mismatch", { what, expected: shown(expected), found: shown(found) }));
}

export function expectSome<Value>(what: string, found: Value | null | undefined): Value {
  if (found) return found;
  throw new Error(t("FRAY.SelfCheck.missing", { what }));
}

/** Waits for something to be as expected. */
export async function expectSoon(what: string, expected: unknown, read: () => unknown): Promise<void> {
  const end = Date.now() + WAIT_MS;
  while (shown(read()) !== shown(expected) && Date.now() < end) await new Promise((wake) => setTimeout(wake, POLL_MS));
  expectSame(what, expected, read());
}

/** Stops waiting for work that takes too long. The work itself cannot be stopped. */
export function inTime(work: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const late = () => reject(new Error(t("FRAY.SelfCheck.late", { seconds: CHECK_MS / 1000 })));
    const timer = setTimeout(late, CHECK_MS);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export async function resultOf(name: string, work: Promise<unknown>): Promise<Result> {
  try {
    await work;
    return { name, verdict: "pass" };
  } catch (error) {
    return { name, verdict: error instanceof Skipped ? "skip" : "fail", detail: causeOf(error) };
  }
}
