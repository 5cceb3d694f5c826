// A GM's slips, made and undone by clicks.
import { expect, onTestFinished, test } from "vitest";
import { PLAIN_DICE } from "../../host/loaded-dice.js";
import { foe, hero, weapon } from "../kit/kit.js";
import {
  atRest,
  button,
  call,
  counts,
  declare,
  eventually,
  inspect,
  joinTracker,
  lacks,
  lastCard,
  openFightTable,
  plannerOf,
  press,
  rowOf,
  scriptDice,
  sheetOf,
  shows,
  told,
} from "./kit/kit.js";
import { openSheet } from "./kit/cast.js";
import { openTab } from "./kit/harness.js";

async function begin(fighters) {
  const table = await openFightTable({ fighters });
  onTestFinished(() => table.close());
  const tracker = await joinTracker(table, "GM");
  const page = tracker.page();
  await scriptDice(page, { ...PLAIN_DICE, "*.damage": 7 });
  await press(tracker, "Begin Fight");
  return { tracker, page, dialog: page.locator("dialog") };
}

const duel = () => [foe("Ogre", [6, 5], { system: { xp: 40 } }), hero("Odo", [5, 5], "Ana")];
const onToken = (page, name, act) => atRest(page, `game.scenes.active.tokens.getName("${name}").${act}.then(Boolean)`);

test("Next Round asks before an empty round, which Previous Turn then undoes", async () => {
  const { tracker, page, dialog } = await begin(duel());
  const round = () => eventually(page, () => game.combat.round);
  await declare(page, { Odo: "attack ogre" });
  await press(tracker, "Next Round");
  await round().toBe(2);
  await button(tracker, "Next Round").dblclick();
  await counts(dialog, 1);
  await shows(dialog, "Nobody has declared for round 2");
  await inspect(page, "dialog", "empty-round");
  await press(dialog, "Cancel");
  await round().toBe(2);
  await press(tracker, "Next Round");
  await press(dialog, "Play the Round");
  await round().toBe(3);
  await press(tracker, "Previous Turn");
  await round().toBe(2);
  await sheetOf(page, "Ogre").toMatchObject({ hp: { value: 93 } });
});

test("a rewind offers to keep an edit and take back only the blow", async () => {
  const { tracker, page, dialog } = await begin(duel());
  await declare(page, { Odo: "attack ogre" });
  await call(page, "nextTurn");
  await onToken(page, "Ogre", `actor.update({ "system.hp.value": 82 })`);
  await press(tracker, "Previous Turn");
  await shows(dialog, /Ogre: hit points 89: keep the edit.* 82: leave it.* 100: put it back/);
  await inspect(page, "dialog", "rewind-edits");
  await press(dialog, "Rewind");
  await sheetOf(page, "Ogre").toMatchObject({ hp: { value: 89 } });
});

test("a skull toggled twice ends the fight and takes that back, and the card names whose share lapses", async () => {
  const { tracker, page } = await begin([...duel(), foe("Hound", [4, 4], { team: "Heroes" })]);
  const toggle = async () => button(rowOf(await openTab(page, "combat"), "Ogre"), "Mark as defeated").click();
  await toggle();
  await shows(tracker, "Victory for Heroes");
  await openTab(page, "chat");
  await shows(lastCard(page), /Experience to be paid Odo 20 .*so Hound will get none/);
  await inspect(page, "#chat .fray-card-closing", "lapsed-award");
  await toggle();
  await shows(tracker, "Waiting for Ogre, Odo, and Hound to declare");
  await counts(page.locator("#chat .fray-card"), 1);
});

test("a hero who is toggled out of combat and back has one row", async () => {
  const { tracker, page } = await begin([...duel(), hero("Wren", [4, 4], "Ben")]);
  await onToken(page, "Odo", "toggleCombatant()");
  await shows(rowOf(tracker, "Odo"), "Fled");
  await call(page, "nextRound");
  await onToken(page, "Odo", "toggleCombatant()");
  await counts(rowOf(tracker, "Odo"), 1);
  expect(await rowOf(tracker, "Odo").textContent()).not.toContain("Fled");
});

test("a card from between fights cannot be applied again after a blow in a fight", async () => {
  const fighters = [duel()[0], hero("Odo", [5, 5], "Ana", { items: [weapon("Sword", { rating: 200, damage: "7" })] })];
  const table = await openFightTable({ fighters, terms: { changes: { criticalMisses: false } } });
  onTestFinished(() => table.close());
  const page = await table.join("GM");
  const chat = await openTab(page, "chat");
  await atRest(page, () => void (CONFIG.Dice.randomUniform = () => 0.5));
  await onToken(page, "Odo", "actor.items.contents[0].use()");
  await atRest(page, () => void canvas.tokens.placeables.find(({ name }) => name === "Ogre").control());
  await press(chat, "Selected tokens");
  await call(page, "startCombat");
  await declare(page, { Odo: "attack ogre" });
  await call(page, "nextRound");
  await press(chat, "Selected tokens");
  await told(page, "has already been applied to Ogre.");
  await sheetOf(page, "Ogre").toMatchObject({ hp: { value: 86 } });
});

test("a plan made while no GM is there is still in the planner after a reload, and can be added to", async () => {
  const table = await openFightTable({ fighters: duel() });
  onTestFinished(() => table.close());
  const gm = await joinTracker(table, "GM");
  await press(gm, "Begin Fight");
  const ana = (await joinTracker(table, "Ana")).page();
  await gm.page().goto("about:blank");
  await eventually(ana, () => !!game.users.activeGM).toBe(false);
  await ana.evaluate(() => {
    const { id } = game.combat.combatants.getName("Odo");
    void game.combat.declare(id, "prepare a snare", { audience: "nobody" });
  });
  await eventually(ana, () => game.settings.get("fray", "unsent").length).toBe(1);

  await ana.reload();
  await shows(plannerOf(ana), "a snare");
  await shows(await openTab(ana, "combat"), "Your declaration for Odo is kept");
  await plannerOf(ana).locator("[data-action=use]").first().click();
  await inspect(ana, "#fray-planner", "planner-no-gm");
  const returned = await table.join("GM");
  const moves = () => game.combat.snapshot.fight.fighters.flatMap(({ plan }) => plan.map(({ move }) => move.kind));
  await eventually(returned, moves).toEqual(["prepare", "use"]);
});

test("a horde that is made after one member has declared is shown as yet to declare", async () => {
  const { tracker, page } = await begin([foe("Rat 1", [6, 5]), foe("Rat 2", [6, 6]), hero("Odo", [5, 5], "Ana")]);
  await declare(page, { "Rat 2": "attack odo" });
  await atRest(page, () => {
    const fighters = ["Rat 1", "Rat 2"].map((name) => game.combat.combatants.getName(name).id);
    return game.combat.rule({ kind: "enter", fighters, entry: { horde: "Rats" } });
  });
  await shows(rowOf(tracker, "Rats"), "Declare");
  await lacks(rowOf(tracker, "Rats"), "Attack Odo");
});

test("a double click on a weapon's sheet row spends one use", async () => {
  const items = [weapon("Dart", { uses: { value: 3, max: 3 } })];
  const table = await openFightTable({ fighters: [foe("Ogre", [6, 5]), hero("Odo", [5, 5], "Ana", { items })] });
  onTestFinished(() => table.close());
  const page = await table.join("GM");
  const sheet = await openSheet(page, "Odo");
  await sheet.locator("[data-action=useItem]").dblclick();
  await sheetOf(page, "Odo", "Dart").toMatchObject({ uses: { value: 2 } });
  await eventually(page, () => game.messages.filter(({ type }) => type === "roll").length).toBe(1);
});
