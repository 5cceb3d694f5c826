import { Collection } from "./collection.js";
import { KINDS, WORLD_KINDS } from "./kinds.js";

const withGetters = (collection, members) =>
  Object.defineProperties(collection, Object.getOwnPropertyDescriptors(members));

/** The world's collections, empty until `host.loadWorld` (API docs, foundry.documents.collections). */
export function createWorld({ host, game, ui, CONFIG, Hooks }, { world, activeIds }) {
  const names = WORLD_KINDS.map((kind) => KINDS[kind].collection);
  const collections = Object.fromEntries(names.map((name) => [name, new Collection()]));
  const { users, scenes, combats } = collections;
  Object.assign(host, { collections, world: {}, activeIds: new Set(activeIds), viewedId: null });

  withGetters(users, {
    // The highest role wins (foundryvtt#11678). The tie-break is unconfirmed: here, the lowest id.
    get activeGM() {
      const connected = users.filter((user) => user.active && user.isGM);
      return connected.sort((a, b) => a.role - b.role || (a.id < b.id ? 1 : -1)).at(-1) ?? null;
    },
    get players() {
      return users.filter((user) => !user.isGM);
    },
  });
  withGetters(scenes, {
    get active() {
      return scenes.find((scene) => scene.active);
    },
    get viewed() {
      return scenes.get(host.viewedId);
    },
    get current() {
      return scenes.viewed ?? scenes.active;
    },
  });
  withGetters(combats, {
    get combats() {
      return combats.filter(({ scene }) => !scene || scene === scenes.current);
    },
    get active() {
      return combats.combats.find((combat) => combat.active);
    },
    // It follows the tracker, and is null before that renders (foundryvtt#14470).
    get viewed() {
      return ("combat" in ui && ui.combat?.viewed) || null;
    },
  });

  // What a migration changes at load is not saved (foundryvtt#14454).
  host.loadWorld = () => {
    for (const kind of WORLD_KINDS) {
      const name = KINDS[kind].collection;
      host.world[name] = world[name].map((data) => {
        const document = host.guard(() => new CONFIG[kind].documentClass(data));
        if (document) collections[name].set(document.id, document);
        return document?._source ?? data;
      });
    }
    host.viewedId = scenes.active?.id;
  };

  // socketlib.js
  host.link.on("activity", ({ userId, active }) => {
    const user = game.users.get(userId);
    host.activeIds[active ? "add" : "delete"](userId);
    Hooks.callAll("userConnected", user, active);
    const change = { documentName: "User", documents: [user], parent: null, changes: [{ active }] };
    host.announce({ action: "update", ...change, options: {}, userId });
  });

  // Only a canvas has a use for another user's targets.
  host.link.on("targets", (event) => host.screens.showTargets(event));

  const { settings: _, ...shown } = collections;
  return shown;
}
