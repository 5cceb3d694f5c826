/**
 * One Foundry client without its screens. It runs unbuilt in Node and in the browser, and shares no state with others.
 *
 *   const { globals, host, boot } = await createClient({ connection, storage, readText, extend });
 *   Object.assign(window, globals);
 *   await boot({ loadModule: (url) => import(url), drawScreens });
 *
 * connection   A socket.io client socket, `io({ auth: { userId } })`. Only `on`, `emit` and `emitWithAck` are used.
 * storage      `localStorage`, or anything with its `getItem` and `setItem`.
 * readText     Resolves a served path, such as "systems/fray/lang/en.json", to its text.
 * extend       Called as `extend(globals, host)` before `createClient` resolves, when `game.release`, `game.system` and
 *              `game.userId` are known but no document exists. It adds `foundry.applications`, `foundry.grid`,
 *              `foundry.canvas`, members of `ui`, `CONFIG` and `CONST`, and globals such as `canvas` and `Handlebars`.
 *              Reading an unknown member of those namespaces throws; assigning a new one is allowed.
 * surroundings Optional replacements for `{ console, setTimeout, clearTimeout, now, random }`.
 * boot         Loads the manifest's modules, then: `init`, language, `i18nInit`, documents, `setup`,
 *              `await drawScreens()`, `ready`. Changes that arrive meanwhile are applied just before `ready`.
 *
 * `globals` holds game, ui (empty), CONFIG, CONST, Hooks, foundry, Roll, fromUuid, fromUuidSync, getDocumentClass and
 * the document classes. `host` is the stand-in's own side, which a system never sees:
 *
 * host.generation            13 or 14.
 * host.readText              As given above.
 * host.onChange(listener)    Calls `listener({ action, documentName, documents, parent, changes, options, userId })`
 *                            once for each write, after its hooks. `action` is "create", "update" or "delete";
 *                            `changes[i]` is the diff of `documents[i]`. A user who joins or leaves is an "update" of
 *                            that User with `{ active }`; `scene.view()` is a "view" of that Scene.
 * host.addStrings(strings)   Adds core's own translations, nested or dotted.
 * host.screens               What the data side asks of the screens. `extend` may replace any of these:
 *   renderMessage(message, options)   The element for `ChatMessage#renderHTML`, hooks and `system.renderHTML` included.
 *   sheetFor(document)                A new sheet or null; `document.sheet` keeps it.
 *   confirm({ title, content })       Resolves true or false, for `Combat#endCombat`. Default: true.
 *   askDie({ faces, roll })           Resolves a face typed by the user, or null to roll it. It is asked for each die
 *                                     of an interactive roll while `core.diceConfiguration` has `{ d100: "manual" }` or
 *                                     `{ default: "manual" }`.
 *   tokenObject(tokenDocument)        The placeable for `TokenDocument#object`. Default: null.
 *   showTargets({ userId, ids })      Marks the tokens that another user has targeted. Default: nothing.
 *   gridFor(scene)                    The grid instance for `Scene#grid`. Default: its data, cell size and kind.
 *   saveFile(data, type, name)        For `foundry.utils.saveDataToFile`.
 *
 * Each document has `apps`, a record of open applications by id. The data side calls `app.render()` on them when the
 * document or a descendant changes, and `app.close()` when it is deleted. `game.user.targets` is a Set for the canvas
 * to fill. `game.combat` is `ui.combat.viewed`, or null without a tracker. `game.settings.settings`,
 * `game.settings.menus` and `game.keybindings.actions` are Maps of what was registered, by "namespace.key".
 * Draw a token at its `_source` position: `x` and `y` lag for a moment after a move. In v14 a scene's background is
 * `scene.levels.contents[0].background`, with `src` and `color`.
 * `strict(name, members)` from ./strict.js makes a namespace whose unknown members throw.
 */
import { createGlobals } from "./globals.js";
import { Link } from "./link.js";
import { makeId } from "./utils.js";

const missing = (name) => () => {
  throw new Error(`This client has no screens to offer ${name}.`);
};

export async function createClient({ connection, storage, readText, extend, surroundings }) {
  const link = new Link(connection);
  const welcome = await link.request("join");
  const listeners = [];
  const host = {
    generation: welcome.generation,
    manifest: welcome.system,
    link,
    storage,
    readText,
    phase: "loading",
    console,
    setTimeout: (callback, delay) => setTimeout(() => callback(), delay),
    clearTimeout: (timer) => clearTimeout(timer),
    now: Date.now,
    random: Math.random,
    ...surroundings,
    newId: () => makeId(host.random),
    awaited: new Map(),
    onChange: (listener) => listeners.push(listener),
    announce: (change) => listeners.forEach((listener) => host.guard(() => listener(change))),
    // Foundry logs an error in a package's callback and carries on.
    guard(work) {
      try {
        return work();
      } catch (error) {
        host.console.error(error);
      }
    },
    screens: {
      renderMessage: missing("ChatMessage#renderHTML"),
      sheetFor: missing("Document#sheet"),
      askDie: missing("manual dice"),
      saveFile: missing("saveDataToFile"),
      confirm: async () => true,
      tokenObject: () => null,
      showTargets: () => {},
      gridFor: null,
    },
  };
  const globals = createGlobals(host, welcome);
  host.globals = globals;
  await extend?.(globals, host);

  // Order: API docs, hookEvents; documents are prepared before `setup` (foundryvtt#8510).
  async function boot({ loadModule, drawScreens }) {
    const { game, Hooks } = globals;
    const served = (path) => `systems/${welcome.system.id}/${path}`;
    const enter = (phase) => {
      host.phase = phase;
      Hooks.callAll(phase);
    };
    for (const path of welcome.system.esmodules ?? []) await loadModule(`/${served(path)}`);
    enter("init");
    for (const { lang, path } of welcome.system.languages ?? []) {
      if (lang === game.i18n.lang) host.addStrings(JSON.parse(await readText(served(path))));
    }
    host.localizeModels();
    enter("i18nInit");
    host.loadWorld();
    enter("setup");
    await drawScreens?.();
    link.open();
    game.ready = true;
    enter("ready");
  }

  return { globals, host, boot };
}
