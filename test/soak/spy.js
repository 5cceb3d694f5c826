// Reads all that each player's browser receives, for secrets that it should not have.
import { isStanding } from "./random-fight.js";

const MARK = /unrevealed-\d+/g;

export class Spy {
  /** By mark: `{ id, round, slot, barred }`, for each secret action that has not happened yet. */
  #secrets = new Map();
  #made = 0;
  #players;

  constructor(clients) {
    this.#players = clients.map((client) => ({ client, read: 0, marks: new Set() }));
  }

  /** Gives a function that makes a unique text to put in one of a fighter's secret actions. False if they are open. */
  marker({ combat }, fighter, audience) {
    const { fight } = combat.snapshot;
    const horde = fight.specs.hordes && fight.hordes.get(fighter.state.horde);
    const unit = (horde || [fighter]).filter((one) => isStanding(one) && one.state.initiative !== null);
    const isUnseen = unit.every(({ hidden }) => hidden);
    if (audience === "everyone" && !isUnseen && fight.specs.declaration === "ordered") return false;
    const side = audience === "nobody" || isUnseen ? unit : fighter.team.members;
    const readers = side.flatMap(({ id }) => combat.combatants.get(id)?.players ?? []).map(({ name }) => name);
    const barred = this.#players.filter(({ client }) => !readers.includes(client.name));
    return (slot) => {
      const mark = `unrevealed-${++this.#made}`;
      this.#secrets.set(mark, { id: fighter.id, round: fight.state.round, slot, barred });
      return mark;
    };
  }

  /** Throws if a player has received an action that is still to come, in clear or with a lock that it can open. */
  check({ combat }) {
    for (const player of this.#players) {
      for (const text of player.client.received.slice(player.read)) {
        for (const mark of text.match(MARK) ?? []) player.marks.add(mark);
      }
      player.read = player.client.received.length;
    }

    const { fight, notes, plans } = combat.snapshot;
    for (const [mark, { id, round, slot, barred }] of this.#secrets) {
      const { name, state } = fight.byId.get(id);
      const unit = state.horde ? fight.hordes.get(state.horde) : [{ state }];
      const isToCome = round === fight.state.round && unit.every((one) => one.state.slots?.[slot] === "planned");
      if (!isToCome) this.#secrets.delete(mark);
      const locks = plans.get(notes.get(id).plan)?.sealed?.locks ?? [];
      for (const { client, marks } of isToCome ? barred : []) {
        const keys = client.game.user.getFlag("fray", "keys");
        const how = marks.has(mark) ? "in clear" : locks.some(({ to }) => keys.includes(to)) && "under its own key";
        if (how)
          throw new Error(`${client.name} received ${name}'s secret action ${slot + 1} of round ${round} ${how}.`);
      }
    }
  }
}
