// A table of screenless clients on which moves are made, in calm or under every kind of network trouble.
import { openTable } from "../host/headless.js";
import { createFight, seatAt } from "../foundry/kit/field.js";
import { chanceOf, keyDice } from "./chance.js";

const GMS = ["GM", "Deputy"];
const PLAYERS = ["Ana", "Ben", "Cai"];
const USERS = [...GMS.map((name) => ({ name, role: "gm" })), ...PLAYERS.map((name) => ({ name, role: "player" }))];

/** Long enough for a spare tab to notice that the referee has gone, take over and finish its work. */
const LULL_MS = 12_000;
const MOST_TRIES = 30;

/** In a rewind, the GM puts back every other value that was edited by hand. */
function prepare(client, seed) {
  keyDice(client, seed);
  client.foundry.applications.api.DialogV2.input = async ({ content }) =>
    Object.fromEntries(
      [...new Set(content.match(/(?<=name=")edit\d+/g))].map((name, at) => [name, at % 2 === 0 ? "restore" : "keep"]),
    );
}

/** Sets a fight up. A troubled stage has a second GM, and the first GM in two tabs. */
export async function openStage(seed, { terms, physicalDice, ...field }, { isTroubled = false, system } = {}) {
  const generation = 13 + (seed % 2);
  const table = await openTable({ system, seed, generation, users: USERS, prepare: (one) => prepare(one, seed) });
  const first = await table.join("GM");
  const place = await createFight(first, field);
  await first.game.settings.set("fray", "physicalDice", physicalDice);
  await seatAt(first, place).combat.setTerms(terms);
  for (const name of [...PLAYERS, ...(isTroubled ? GMS : [])]) await table.join(name);
  return new Stage(table, place, isTroubled && chanceOf(seed, "trouble"));
}

class Stage {
  /** How many tabs have been dropped or reloaded. */
  drops = 0;
  #trouble;

  constructor(table, place, trouble) {
    [this.table, this.place, this.#trouble] = [table, place, trouble];
    this.players = table.clients.filter(({ name }) => PLAYERS.includes(name));
    this.gms = table.clients.filter(({ name }) => GMS.includes(name));
    if (trouble) Object.assign(table.network, { delay: trouble.pick([20, 100, 300]), repeat: 0.15, lose: 0.1 });
  }

  /** The fight as a connected GM sees it. */
  get view() {
    const client = this.gms.find(({ isConnected }) => isConnected);
    return seatAt(client, this.place);
  }

  /** Makes these moves at once. Like a person, it tries again only what it sees has not happened. */
  async perform(moves) {
    for (let tries = 0, left = moves; left.length > 0; tries++) {
      const told = () => this.table.clients.flatMap(({ notifications }) => notifications.at(-1)?.message ?? []);
      if (tries === MOST_TRIES) throw new Error(`A move is never made. Last notices: ${told().join(" | ")}`);
      await this.#attempt(left);
      left = left.filter(({ isDone }) => !isDone(this.view));
    }
  }

  async #attempt(moves) {
    const clients = moves.map(({ player }) => this.players.find(({ name }) => name === player) ?? this.#pick(this.gms));
    for (const client of new Set(clients)) if (!client.isConnected) await client.reload();
    await this.table.settle();

    const fault = this.#trouble && this.#makeTrouble();
    const calls = moves.map(({ act }, at) => this.#call(clients[at], act));
    await this.table.wait(LULL_MS);
    if (fault) fault.cancel();
    if (fault?.client) this.drops++;
    if (!this.gms.some(({ isConnected }) => isConnected)) await this.#pick(this.gms).reload();

    for (let lulls = 0; (lulls === 0 && this.#trouble) || calls.some((isWaiting) => isWaiting()); lulls++) {
      if (lulls === MOST_TRIES) throw new Error("A sender is left waiting for ever.");
      await this.table.wait(LULL_MS);
    }
  }

  #pick(list) {
    return this.#trouble ? this.#trouble.pick(list) : list[0];
  }

  /** Starts a move, and gives a function that tells whether its page is still waiting for it. */
  #call(client, act) {
    const { game } = client;
    let isOver = false;
    void Promise.resolve(act(seatAt(client, this.place)))
      .catch((error) => client.errors.push(error))
      .finally(() => (isOver = true));
    return () => !isOver && client.isConnected && client.game === game;
  }

  /** May cut a GM off at one of the coming writes, and drop or reload any tab at any moment. */
  #makeTrouble() {
    const { maybe, pick, upTo } = this.#trouble;
    const client = pick(this.table.clients);
    if (maybe(0.2) && client.isConnected) {
      const isBack = maybe(0.5);
      const leave = () => {
        this.drops++;
        return isBack ? void client.reload() : client.drop();
      };
      client.host.setTimeout(leave, upTo(this.table.network.delay * 6));
    }
    const when = ({ user }) => GMS.includes(user);
    return maybe(0.3) && this.table.interrupt({ at: upTo(4), how: pick(["drop-before", "drop-after"]), when });
  }
}
