// Forecasts as the window lays them out: one column for each, in the same rows.
import { bandsOf } from "../../../tactics/bands.ts";
import { percent } from "../../../wording/percent.ts";
import type { Forecast } from "../../../tactics/tally.ts";
import { t } from "../../data/words.ts";
import type { TableForecast } from "../../documents/forecast.ts";
import type { Table } from "../../referee/table.ts";
import { teamColour } from "../setup/colours.ts";

const MOST_BARS = 10;

/** A bar with its figure. Undefined where a forecast has no such row. */
const cell = (share: number | undefined, margin?: number) =>
  share !== undefined && {
    text: percent(share),
    margin: margin !== undefined && `± ${percent(margin)}`,
    width: (100 * share).toFixed(1),
  };

function winRows(forecasts: readonly TableForecast[], table: Table) {
  const names = new Map(forecasts.flatMap(({ teams }) => teams.map(({ id, name }) => [id, name])));
  const rows = [...names].map(([id, name]) => ({
    name,
    colour: teamColour(table, id),
    cells: forecasts
      .map(({ teams }) => teams.find((team) => team.id === id))
      .map((team) => cell(team?.chance, team?.margin)),
  }));
  const draws = { name: t("FRAY.Outlook.draw"), cells: forecasts.map(({ draws, runs }) => cell(draws / runs)) };
  return forecasts.some(({ draws }) => draws > 0) ? [...rows, draws] : rows;
}

function fallRows(forecasts: readonly Forecast[], table: Table) {
  const falls = forecasts.map(({ fighters }) => new Map(fighters.map(({ id, falls }) => [id, falls])));
  const fighters = new Map(forecasts.flatMap((forecast) => forecast.fighters.map((fighter) => [fighter.id, fighter])));
  return [...fighters.values()].map(({ id, name, team }) => ({
    name,
    colour: team !== null && teamColour(table, table.fight.byId.get(id)?.team?.id),
    cells: falls.map((byId) => cell(byId.get(id))),
  }));
}

/** The same bands serve every forecast, so that their bars can be compared. */
function roundRows(forecasts: readonly Forecast[]) {
  const longest = Math.max(...forecasts.map(({ rounds }) => rounds.length));
  const countIn = ({ rounds }: Forecast, first: number, last: number) =>
    rounds.slice(first, last + 1).reduce((all, count) => all + count, 0);
  const together = Array.from({ length: longest }, (_, round) =>
    forecasts.reduce((all, forecast) => all + countIn(forecast, round, round), 0),
  );
  return bandsOf(together, MOST_BARS).map(({ first, last }) => ({
    name: first === last ? t("FRAY.Outlook.round", { first }) : t("FRAY.Outlook.rounds", { first, last }),
    cells: forecasts.map((forecast) => cell(countIn(forecast, first, last) / forecast.runs)),
  }));
}

export function figuresOf(forecasts: readonly TableForecast[], table: Table) {
  if (forecasts.length === 0) return [];
  return [
    { id: "wins", title: t("FRAY.Outlook.wins"), rows: winRows(forecasts, table) },
    { id: "length", title: t("FRAY.Outlook.length"), rows: roundRows(forecasts) },
    { id: "falls", title: t("FRAY.Outlook.falls"), rows: fallRows(forecasts, table) },
  ];
}
