// Sets a fight up on the built system, in the stand-in's screenless clients. It needs no test runner.
import { openTable } from "../../host/headless.js";
import { loadDice, PLAIN_DICE } from "../../host/loaded-dice.js";
import { createFight, seatAt, USERS } from "./field.js";

/**
 * Opens a table with a fight that has begun unless `begin` is false, and gives a seat for each user by its name in
 * lower case. `onOpen` is handed the table at once, to see that it is closed.
 */
export async function stageFight({ users = USERS, dice: script, terms, begin = true, generation, ...field }, onOpen) {
  const dice = { ...PLAIN_DICE, ...script };
  const table = await openTable({ users, generation, prepare: (client) => loadDice(client, dice) });
  onOpen(table);
  const clients = [];
  for (const { name } of users) clients.push(await table.join(name));
  const place = await createFight(clients[0], field);
  const seats = Object.fromEntries(users.map(({ name }, at) => [name.toLowerCase(), seatAt(clients[at], place)]));
  const [gm] = Object.values(seats);
  if (terms) await gm.combat.setTerms(terms);
  if (begin) await gm.combat.startCombat();
  await table.settle();
  return { table, dice, place, ...seats };
}
