// What a careless GM does to a fighter, known by its token's name. Each is given the GM's seat and that name.

const rowOf = (seat, name) => seat.combat?.combatants.getName(name);

export async function place({ client, scene, combat }, data) {
  const tokens = await scene.createEmbeddedDocuments("Token", [data]);
  if (combat) await client.TokenDocument.createCombatants(tokens, { combat });
}

/** Each makes a slip, and resolves to what puts it right. */
export const SLIPS = {
  async "0 is typed for its hit points"(seat, name) {
    const type = (hp) => seat.token(name).actor.update({ "system.hp.value": hp });
    const [hp] = seat.hp(name);
    await type(0);
    return () => type(hp);
  },
  async "its skull is toggled"(seat, name) {
    const toggle = () => rowOf(seat, name).update({ defeated: !rowOf(seat, name).defeated });
    await toggle();
    return toggle;
  },
  async "it is toggled out of combat"(seat, name) {
    const toggle = (active) => seat.token(name).toggleCombatant({ active, combat: seat.combat });
    await toggle(false);
    return () => toggle(true);
  },
  async "its token is deleted"(seat, name) {
    const data = seat.token(name).toObject();
    await seat.token(name).delete();
    return () => place(seat, data);
  },
  async "its token is dragged away"(seat, name) {
    const { id, _source } = seat.token(name);
    const { x } = _source;
    const drag = (to) =>
      seat.token(name).update({ x: to }, { movement: { [id]: { constrainOptions: { ignoreWalls: true } } } });
    await drag(2000);
    return () => drag(x);
  },
};

/** Nobody puts these right. */
export const ACCIDENTS = {
  ...SLIPS,
  "its token is copied": (seat, name) =>
    place(seat, { ...seat.token(name).toObject(), name: `${name} copy ${seat.client.foundry.utils.randomID()}` }),
  "its row is copied": (seat, name) => seat.combat.createEmbeddedDocuments("Combatant", [rowOf(seat, name).toObject()]),
  "its actor is deleted": (seat, name) => seat.client.game.actors.get(seat.token(name).actorId).delete(),
  "its team is given the win": ({ combat }, name) =>
    combat.rule({
      kind: "win",
      team: combat.snapshot.fight.byId.get(combat.combatants.getName(name).id)?.team?.id ?? "Red",
    }),
  "Next Turn is pressed twice": ({ combat }) => Promise.all([combat.nextTurn(), combat.nextTurn()]),
  "Next Round is pressed twice": ({ combat }) => combat.nextRound().then(() => combat.nextRound()),
  "Previous Turn is pressed": ({ combat }) => combat.previousTurn(),
  "Previous Round is pressed": ({ combat }) => combat.previousRound(),
};

/** These end a fight. */
export const DISASTERS = {
  "the scene is deleted": ({ scene }) => scene.delete(),
  "every token is deleted": ({ scene }) => scene.deleteEmbeddedDocuments("Token", [], { deleteAll: true }),
  "the encounter is deleted": ({ combat }) => combat.delete(),
};
