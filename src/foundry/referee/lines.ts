// From events to the lines of a card.
import type { FightEvent } from "../../rules/events.ts";
import { fighterOf, isStanding } from "../../rules/fight.ts";
import { unitOf } from "../../rules/roster.ts";
import { fightersIn } from "../../wording/events.ts";
import type { Line } from "../data/card.ts";
import type { OpenCard } from "../data/desk.ts";
import { withoutSecrets } from "../data/telltales.ts";
import { currentRollMode } from "../version.ts";
import type { Asking } from "./asking.ts";
import { drawMishap } from "./dice.ts";
import { combatantOf, planOf, type Table } from "./table.ts";

/** A card to write, with the rolls that are new to it. */
export interface Writing {
  readonly card: OpenCard;
  readonly rolls: string[];
}

/** A player's fighter rolls in the mode that it was last declared in; any other, in the referee's. */
function veilOn(table: Table, by: string): Line["veil"] {
  const isPlayers = combatantOf(table, by)?.hasPlayerOwner;
  const mode = isPlayers ? planOf(table, fighterOf(table.fight, by))?.mode : currentRollMode();
  if (mode === undefined || mode === "public") return undefined;
  return mode === "blind" ? "gm" : "owner";
}

const namesHidden = ({ fight }: Table, event: FightEvent): boolean =>
  fightersIn(event).some((id) => fight.byId.get(id)?.hidden);

/** When a hidden fighter takes a blow, players learn only that the one whom they saw at risk did not. */
function outcomeInSight({ fight }: Table, event: FightEvent): Pick<Line, "instead"> {
  const isTaken = event.type === "screened" || event.type === "dived";
  const spared = isTaken ? event.target : event.type === "mishap" && event.by;
  return spared && !fighterOf(fight, spared).hidden ? { instead: { type: "unharmed", by: spared } } : {};
}

/** Initiative that a hidden fighter rolled for its team or horde goes under the name of a member in sight. */
function creditedInSight({ fight }: Table, event: FightEvent): FightEvent {
  if (event.type !== "roll" || event.purpose !== "initiative") return event;
  const roller = fighterOf(fight, event.by);
  const sharers = (fight.specs.initiative === "team" && roller.team?.members) || unitOf(fight, roller);
  const seen = roller.hidden && sharers.find((member) => isStanding(member) && !member.hidden);
  return seen ? { ...event, by: seen.id } : event;
}

/** One event for each line. The tokens show moves, and the awards of hidden fighters are told apart from the rest. */
function toTell({ fight }: Table, events: readonly FightEvent[]): FightEvent[] {
  return events.flatMap((event): FightEvent[] => {
    if (event.type === "moved") return [];
    if (event.type !== "paid" || event.awards.length === 0) return [event];
    const awardsTo = (hidden: boolean) => event.awards.filter(({ by }) => fighterOf(fight, by).hidden === hidden);
    return [awardsTo(false), awardsTo(true)].flatMap((awards) => (awards.length > 0 ? [{ ...event, awards }] : []));
  });
}

/** Adds the events of finished steps to a card, and then those of an unfinished one, in place of any told before. */
export async function tell(
  table: Table,
  card: OpenCard,
  settled: readonly FightEvent[],
  unsettled: readonly FightEvent[] = [],
  asking?: Asking,
): Promise<Writing> {
  const told = card.lines.splice(card.settled);
  const fresh = new Map<Line, Roll>();
  // A fighter that has been shown since the card began is named in all of it.
  card.lines = card.lines.map((line) =>
    line.hidden && !namesHidden(table, line.event) ? { ...line, hidden: undefined } : line,
  );
  card.settled += toTell(table, settled).length;

  for (const recorded of toTell(table, [...settled, ...unsettled])) {
    const event = creditedInSight(table, recorded);
    const fighters = fightersIn(event).flatMap((id) => table.fight.byId.get(id) ?? []);
    for (const { id, name } of fighters) card.names[id] = name;
    const hidden = namesHidden(table, event);
    let line: Line = { event, ...(hidden && { hidden, ...outcomeInSight(table, event) }) };

    if (event.type === "roll") {
      const question = asking?.questions.get(recorded) ?? "";
      const veil = veilOn(table, event.by);
      line = {
        ...line,
        dice: asking?.answers[question]?.dice,
        veil,
        ...(asking?.screened.has(question) && { screened: true }),
      };
      const roll = asking?.fresh.get(question);
      if (roll && !veil) fresh.set(line, roll);
    } else if (event.type === "criticalMiss") {
      const drawn = told.find((earlier) => earlier.event.type === "criticalMiss" && earlier.event.by === event.by);
      line = { ...line, flavour: drawn?.flavour ?? (await drawMishap(event.kind)) };
    }
    card.lines.push(line);
  }
  // A roll attached to a message is shown to everyone.
  const rolls = withoutSecrets(card.lines, ({ hidden }) => !!hidden).flatMap((line) => fresh.get(line) ?? []);
  return { card, rolls: rolls.map((roll) => JSON.stringify(roll)) };
}
