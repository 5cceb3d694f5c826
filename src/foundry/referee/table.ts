// A fight, built from one reading of its documents. The referee plays on one; screens only look.
import type { Logged, Starter } from "../../fight-file/recording.ts";
import type { FightEvent } from "../../rules/events.ts";
import {
  createFight,
  type Entrant,
  type Fight,
  type Fighter,
  fighterOf,
  isStanding,
  teamName,
} from "../../rules/fight.ts";
import { everywhere } from "../../rules/location.ts";
import type { Action } from "../../rules/moves.ts";
import { type Profile, PROFILE_DEFAULTS } from "../../rules/profile.ts";
import { dismiss, reconcile, reinforce } from "../../rules/reconcile.ts";
import { type Entry, type FighterState, newFighterState, newFightState } from "../../rules/state.ts";
import type { Desk } from "../data/desk.ts";
import { fightData } from "../data/fight.ts";
import { type Note, type Plan, type PlanKey, readPage, type Terms } from "../data/pages.ts";
import { teamNamesIn } from "../data/teams.ts";
import { t } from "../data/words.ts";
import { fingerprint } from "./fingerprint.ts";
import { defaultEntry, read, type Reading } from "./reading.ts";
import { actionsIn, openSecrets } from "./secrets.ts";

export interface Table {
  readonly reading: Reading;
  readonly fight: Fight;
  terms: Terms;
  desk: Desk;
  readonly notes: Map<string, Note>;
  readonly plans: Map<PlanKey, Plan>;
  /** What has happened since the documents were read, edits by hand first. */
  readonly events: FightEvent[];
  readonly log: Logged[];
}

/** Stands in for each action that this browser cannot read. It is not a hold, so the turn waits at it. */
const UNREAD: Action = { move: { kind: "prepare", text: "" } };

export const readTable = (combat: Combat.Implementation): Table => tableFrom(read(combat));

/** Reads a table once this browser has opened all the secrets that it can. */
export async function openTable(combat: Combat.Implementation): Promise<Table> {
  await openSecrets(combat);
  return readTable(combat);
}

export function tableFrom(reading: Reading): Table {
  const { combat, pages, present, specs, terms, battlefield } = reading;
  const notes = new Map<string, Note>();
  const entrant = (id: string, base: Partial<Entry>): Entrant => {
    const { state, ...note } = readPage(pages, `fighter_${id}`) ?? { state: {} };
    notes.set(id, note);
    return { profile: present.get(id)?.profile ?? absentee(id, note), state: { ...newFighterState(base), ...state } };
  };

  const events: FightEvent[] = [];
  const fight = createFight({
    specs,
    ground: battlefield?.ground ?? null,
    entrants: (readPage(pages, "roster") ?? []).map((id) => entrant(id, {})),
    state: { ...(readPage(pages, "state") ?? newFightState()), order: readPage(pages, "order") ?? [] },
    record: (event) => events.push(event),
    teamNames: teamNamesIn(terms),
  });
  const table = { reading, fight, terms, desk: fightData(combat).readDesk(), notes, plans: new Map(), events, log: [] };
  for (const fighter of fight.fighters) handBackPlan(table, fighter);

  if (fight.state.outcome) return table;
  const newcomers = [...present].filter(([id]) => !fight.byId.has(id));
  const joined = newcomers.map(([id, { combatant }]) => entrant(id, defaultEntry(combatant)));
  keepHordesOnOneTeam(fight, joined);
  takeInEdits(table, joined);
  return table;
}

/** A newcomer whose token names a horde of another team starts one of its own. */
function keepHordesOnOneTeam(fight: Fight, joined: readonly Entrant[]): void {
  const teams = new Map([...fight.hordes].map(([horde, [first]]) => [horde, first?.state.team]));
  for (const { state } of joined) {
    while (state.horde !== null && teams.has(state.horde) && teams.get(state.horde) !== state.team) {
      const team = state.team === null ? t("FRAY.Setup.bystanders") : teamName(fight, state.team);
      state.horde = t("FRAY.Horde.ofTeam", { horde: state.horde, team });
    }
    if (state.horde !== null) teams.set(state.horde, state.team);
  }
}

/** What is left of a fighter whose documents are gone. */
function absentee(id: string, { name = "", xp = 0, hidden = false }: Note): Profile {
  const orders = { defend: "never", dive: "never", diveFor: [], retarget: false } as const;
  const body = { x: 0, y: 0, elevation: 0, span: 1, armour: everywhere(0), wounds: everywhere(0) };
  return { ...PROFILE_DEFAULTS, ...body, id, name, xp, hidden, hp: 1, maxHp: 1, orders, items: [] };
}

function handBackPlan(table: Table, fighter: Fighter): void {
  const key = table.notes.get(fighter.id)?.plan;
  const plan = key && (table.plans.get(key) ?? readPage(table.reading.pages, key));
  if (!key || !plan) return;
  table.plans.set(key, plan);
  if (plan.round !== table.fight.state.round) return;
  fighter.plan = actionsIn(plan) ?? Array.from({ length: plan.count }, () => UNREAD);
}

/** Brings the fight up to date with what people have done by hand, and logs that for its export. */
function takeInEdits(table: Table, joined: readonly Entrant[]): void {
  const { fight, notes, reading } = table;
  const { present, battlefield, pages } = reading;
  const gone = fight.fighters.filter(({ id, state }) => !present.has(id) && state.left === null);
  const profiles = fight.fighters.flatMap(({ id }) => {
    const profile = present.get(id)?.profile;
    return profile && fingerprint(profile) !== notes.get(id)?.seen ? [profile] : [];
  });
  const hasNewMap = battlefield && battlefield.fingerprint !== readPage(pages, "map");

  if (fight.state.phase !== "setup" && (hasNewMap || gone.length + profiles.length + joined.length > 0)) {
    const map = hasNewMap ? { map: battlefield.ground.plan } : {};
    const dismissed = gone.map(({ id }) => id);
    table.log.push({ ...now(table), kind: "revised", ...map, profiles, joined: joined.map(starter), dismissed });
  }
  reinforce(fight, joined);
  for (const { id } of gone) dismiss(fight, fighterOf(fight, id));
  reconcile(fight);
}

export const starter = ({ profile, state }: Entrant): Starter => ({ profile, entry: entryIn(state) });

function entryIn({ team, horde, captain, absent, feeWaived, surroundings }: FighterState): Entry {
  return { team, horde, captain, absent, feeWaived, surroundings };
}

/** This moment, as the fight's log tells time. */
export const now = ({ fight: { state } }: Table) => ({ step: state.steps, round: state.round });

/** A fighter's latest declaration, which may be from an earlier round. */
export function planOf({ notes, plans }: Table, fighter: Fighter): Plan | undefined {
  const key = notes.get(fighter.id)?.plan;
  return key && plans.get(key);
}

export function isDrafting(table: Table, fighter: Fighter): boolean {
  const plan = planOf(table, fighter);
  return !!plan?.isDraft && plan.round === table.fight.state.round && isStanding(fighter);
}

/** Whether this browser cannot open a fighter's declaration for this round. */
export const isUnread = ({ plan }: Fighter): boolean => plan[0] === UNREAD;

export const combatantOf = ({ reading }: Table, id: string): Combatant.Implementation | undefined =>
  reading.present.get(id)?.combatant;
