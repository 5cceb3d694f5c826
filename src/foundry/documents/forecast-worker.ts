// Plays a forecast off the page's thread. The page cancels it by ending the worker.
import { type Situation, startForecast } from "../../tactics/forecast/forecast.ts";
import type { Forecast } from "../../tactics/forecast/tally.ts";

export interface Job {
  readonly situation: Situation;
  readonly runs: number;
  readonly seed: number;
}

export type Report = { readonly done: number } | { readonly forecast: Forecast };

/** The least time between two reports of progress, in milliseconds. */
const PROGRESS_EVERY = 100;

const report = (message: Report): void => postMessage(message);

addEventListener("message", ({ data: { situation, runs, seed } }: MessageEvent<Job>) => {
  const forecaster = startForecast(situation, seed);
  for (let reportedAt = performance.now(); forecaster.runs < runs; forecaster.play(1)) {
    if (performance.now() - reportedAt < PROGRESS_EVERY) continue;
    reportedAt = performance.now();
    report({ done: forecaster.runs });
  }
  report({ forecast: forecaster.result() });
});
