// Finds or makes a token for each of a bout's fighters.
import type { Ground } from "../../geometry/ground.ts";
import type { Body, Point } from "../../geometry/types.ts";
import { teamCalled } from "../data/pages.ts";
import { t } from "../platform/i18n.ts";
import { battlefieldOf, bodyOf, pixelsOf } from "../snapshot/battlefield.ts";
import { changeTeam, type SavedTeam, type Tournament, tournament } from "./store.ts";
import { idForOldName } from "./upgrade.ts";

/** In spaces: how far from the middle of the map teams line up, and how far from there a free place is sought. */
const RING = 5;
const SEARCH = 12;

const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function middleOf({ plan: { bounds } }: Ground): Body {
  const { left = 0, top = 0, right = 0, bottom = 0 } = bounds ?? {};
  return { x: (left + right - 1) / 2, y: (top + bottom - 1) / 2, elevation: 0, span: 1 };
}

/** Of so many points spaced round the middle, the farthest from everyone already on the map. */
function rallyingPoint(ground: Ground, others: readonly Body[], teams: number): Point {
  const { x, y } = middleOf(ground);
  const room = (point: Point) => Math.min(2 * RING, ...others.map((other) => gap(other, point)));
  return Array.from({ length: teams }, (_, at) => (2 * Math.PI * at) / teams)
    .map((angle) => ({ x: x - RING * Math.cos(angle), y: y - RING * Math.sin(angle) }))
    .reduce((best, point) => (room(point) > room(best) ? point : best));
}

/** The free place nearest to a point, in sight of the middle if there is one, so that nobody starts walled in. */
function freePlace(ground: Ground, others: readonly Body[], near: Point, span: number): Body | undefined {
  const nav = ground.navGrid(span);
  const cell = ground.cellOf({ x: near.x, y: near.y, elevation: 0, span });
  const steps = Array.from({ length: 2 * SEARCH + 1 }, (_, at) => at - SEARCH);
  const free = steps
    .flatMap((dx) => steps.map((dy) => ground.cornerAt({ x: cell.x + dx, y: cell.y + dy }, span)))
    .map(({ x, y }) => ({ x, y, elevation: 0, span }))
    .filter((body) => nav.nodeOf(body).fits && others.every((other) => ground.range(body, other) >= 1))
    .toSorted((a, b) => gap(a, near) - gap(b, near));
  return free.find((body) => ground.hasSight(body, middleOf(ground))) ?? free[0];
}

type Token = TokenDocument.Implementation;

export interface Lineup {
  readonly team: SavedTeam;
  readonly actors: readonly Actor.Implementation[];
}

/** The id of the saved team that a token has fought for or, failing that, names. */
function sideOf(saved: Tournament, token: Token): string | undefined {
  const { teams } = saved;
  const named = token.getFlag("fray", "team") ?? "";
  const fought = teams.find(({ tokens }) => tokens.includes(token.id ?? ""));
  return (fought ?? teams.find(({ id }) => id === idForOldName(saved, named)) ?? teamCalled(teams, named))?.id;
}

/** An unlinked token that belongs to another saved team stays that team's. */
function claim(unclaimed: Set<Token>, actor: Actor.Implementation, team: SavedTeam): Token | undefined {
  const saved = tournament();
  const own = [...unclaimed].filter(({ actorId }) => actorId === actor.id);
  const token =
    own.find((each) => sideOf(saved, each) === team.id) ?? own.find((each) => each.actorLink || !sideOf(saved, each));
  if (token) unclaimed.delete(token);
  return token;
}

async function place(scene: Scene.Implementation, actor: Actor.Implementation, mate: Token | undefined, teams: number) {
  const field = battlefieldOf(scene);
  const others = scene.tokens.map((token) => bodyOf(field, token));
  const near = mate ? bodyOf(field, mate) : rallyingPoint(field.ground, others, teams);
  const { width, height } = actor.prototypeToken;
  const body = freePlace(field.ground, others, near, Math.max(width ?? 1, height ?? 1));
  if (!body) throw new Error(t("FRAY.Tournament.noRoom", { name: actor.name, scene: scene.name }));
  const _id = foundry.utils.randomID();
  const flags = { fray: { guest: `${scene.uuid}.Token.${_id}` } };
  const data = (
    await actor.getTokenDocument({ ...pixelsOf(field, body), ...field.storey.tokenData, flags })
  ).toObject();
  const [token] = await scene.createEmbeddedDocuments("Token", [{ ...data, _id }], { keepId: true });
  if (!token) throw new Error(t("FRAY.Table.vetoed", { name: actor.name }));
  return token as Token;
}

const isOnAnyMap = (id: string): boolean => game.scenes.some(({ tokens }) => tokens.has(id));

/** Each team's tokens, in the order of its members. Those that are already on the map are left as they are. */
export async function tokensFor(scene: Scene.Implementation, lineups: readonly Lineup[]): Promise<Token[][]> {
  const unclaimed = new Set<Token>(scene.tokens);
  const found = lineups.map(({ team, actors }) => actors.map((actor) => claim(unclaimed, actor, team)));
  const fielded: Token[][] = [];
  for (const [side, { team, actors }] of lineups.entries()) {
    const tokens: Token[] = [];
    const onMap = found[side] ?? [];
    for (const [at, actor] of actors.entries()) {
      tokens.push(onMap[at] ?? (await place(scene, actor, onMap.find(Boolean) ?? tokens[0], lineups.length)));
    }
    fielded.push(tokens);
    const ids = tokens.map(({ id }) => id ?? "");
    await changeTeam(team.id, (old) => ({ tokens: [...new Set([...old.tokens.filter(isOnAnyMap), ...ids])] }));
  }
  return fielded;
}
