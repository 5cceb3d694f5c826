import { notify, t } from "../../platform/i18n.ts";

let hasTold = false;

function report(error: unknown): undefined {
  console.warn(error);
  if (hasTold || !game.user?.isGM) return;
  hasTold = true;
  notify("warn", t("FRAY.Table.nicetyFailed", { cause: error instanceof Error ? error.message : String(error) }));
}

/** Wraps a feature that a fight can do without, such as the overlay or the tour. If it throws, the fight goes on and the GM is told once. */
export const withErrorBoundary =
  <Args extends unknown[]>(feature: (...args: Args) => unknown) =>
  (...args: Args): void => {
    try {
      const result = feature(...args);
      if (result instanceof Promise) result.catch(report);
    } catch (error) {
      report(error);
    }
  };
