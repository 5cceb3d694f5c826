// Actions a second in a five-a-side forecast with walls, against boardgame.io's moves a second.
import { rates, takeTurns, whole } from "../measure.js";

export default async function* (engineUrl) {
  const { DEFAULT_RUNS } = await import(engineUrl);
  for (const grid of ["square", "hexOddRows", "gridless", null]) {
    const forecast = { name: "forecast", scene: "battle", aSide: 5, grid };
    const [[cold]] = await takeTurns(engineUrl, [{ ...forecast, runs: DEFAULT_RUNS }], 1);
    const [actions, moves] = await rates(engineUrl, { ...forecast, runs: 50 }, { name: "boardgame" });
    yield {
      what: `actions against boardgame.io, ${grid ?? "no map"}`,
      ratio: actions / moves,

      detail: `${whole(actions)} against ${whole(moves)} a second; ${(cold / moves).toFixed(1)}× from cold`,
    };
  }
}
