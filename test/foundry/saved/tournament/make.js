// Saves a tournament as Fray 0.1.0 kept it: three results, renamed and removed teams, and a bout with no map under way.
// node test/foundry/saved/tournament/make.js FOLDER, where FOLDER is the built system of that version.
import { writeFile } from "node:fs/promises";
import { openTable } from "../../../host/headless.js";
import { loadDice, PLAIN_DICE } from "../../../host/loaded-dice.js";
import { tournamentOf } from "../../kit/evening.js";
import { createFight, foe, hero, USERS } from "../../kit/field.js";

const fighters = [
  hero("Odo", [5, 5], "Ana"),
  foe("Rat 1", [6, 5], { kind: "Rat", horde: "Rats" }),
  foe("Rat 2", [6, 6], { kind: "Rat", horde: "Rats" }),
  foe("Ogre", [9, 9], { team: "Owls" }),
  foe("Imp", [12, 9], { team: "Imps" }),
];
const table = await openTable({
  system: process.argv[2],
  users: USERS,
  prepare: (client) => loadDice(client, PLAIN_DICE),
});
const gm = await table.join("GM");
await createFight(gm, { fighters });
const { use } = await tournamentOf(gm);
const bout = () => gm.game.combats.contents[0];
const idOf = (name) => bout().combatants.getName(name).id;
const decide = (ruling) => [() => bout().startCombat(), () => bout().rule(ruling)];

for (const act of [
  () => use("adopt"),
  ...decide({ kind: "win", team: "Heroes" }),
  () => use("rename", { key: "Heroes", value: "Larks" }),
  () => use("rename", { key: "Foes", value: "Crows" }),
  () => use("removeTeam", { key: "Imps" }),
  () => use("nextBout"),
  ...decide({ kind: "win", team: "Crows" }),
  () => use("nextBout"),
  ...decide({ kind: "draw" }),
  () => use("entered", { key: "Crows", checked: false }),
  () => use("scene", { value: "" }),
  () => use("nextBout"),
  () => bout().startCombat(),
  () => bout().rule({ kind: "harm", fighters: [idOf("Ogre")], formula: "10" }),
  () => use("rename", { key: "Larks", value: "Swifts" }),
  () => use("rename", { key: "Crows", value: "Rooks" }),
]) {
  const answer = await act();
  if (answer === false || typeof answer === "string") throw new Error(`${String(act)} gave ${answer}`);
  await table.settle();
}

await writeFile(new URL("world.json", import.meta.url), `${JSON.stringify(table.save())}\n`);
await table.close();
