import { isSeated } from "../../referee/seat.ts";
import { registerMenu } from "../setup/menu.ts";
import { openTournament } from "../setup/open.ts";
import { softly } from "../soft.ts";

/** Only the referee's tab keeps the results, so that two tabs never write them at once. */
const onBout = (action: "follow" | "remember") =>
  softly(async (combat: Combat.Implementation) => {
    if (!game.user.isGM || !combat.getFlag("fray", "bout")) return;
    const bouts = await import("./bouts.ts");
    if (isSeated()) await bouts[action](combat);
  });

export function registerTournament(): void {
  game.settings.register("fray", "tournament", { scope: "world", config: false, type: Object, default: {} } as never);
  game.settings.register("fray", "results", { scope: "world", config: false, type: Array, default: [] } as never);
  registerMenu("tournament", "fa-solid fa-trophy", false, openTournament);
  // A reload may have cut Next Bout short.
  Hooks.once("ready", () => void (game.user.getFlag("fray", "staging") && game.user.setFlag("fray", "staging", "")));
  const [follow, remember] = [onBout("follow"), onBout("remember")];
  Hooks.on("updateCombat", follow);
  Hooks.on("deleteCombat", (combat) => combat.getFlag("fray", "remembered") || remember(combat));
  // Foundry deletes a scene's encounters along with it, and gives them no warning.
  Hooks.on("preDeleteScene", (doomed) => game.combats.filter(({ scene }) => scene === doomed).forEach(remember));
  // A new referee takes its seat with a write to its user, and catches up on what the last one missed.
  Hooks.on("updateUser", () => game.combats.forEach(follow));
}
