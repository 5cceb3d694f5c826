import { isLeader, seekLeadership } from "../../net/leader-election.ts";
import { onMessage } from "../../net/socket.ts";
import { registerMenu } from "../shared/dialogs.ts";
import { withErrorBoundary } from "../shared/error-boundary.ts";

/** Only the referee's tab keeps the results, so that two tabs never write them at once. */
const onBout = (action: "follow" | "remember") =>
  withErrorBoundary(async (combat: Combat.Implementation) => {
    if (!game.user.isGM || !combat.getFlag("fray", "bout")) return;
    const bouts = await import("../../tournament/bouts.ts");
    if (isLeader()) await bouts[action](combat);
  });

export function registerTournament(): void {
  game.settings.register("fray", "tournament", { scope: "world", config: false, type: Object, default: {} } as never);
  game.settings.register("fray", "results", { scope: "world", config: false, type: Array, default: [] } as never);
  registerMenu("tournament", "fa-solid fa-trophy", false, async () => (await import("./window.ts")).openTournament());
  onMessage(async (message, { isGM }) => {
    if (message.type !== "nextBout" || !isGM) return;
    if (isLeader()) await (await import("../../tournament/next-bout.ts")).serveNextBout(message);
    else seekLeadership();
  });
  const [follow, remember] = [onBout("follow"), onBout("remember")];
  Hooks.on("updateCombat", follow);
  Hooks.on("deleteCombat", (combat) => combat.getFlag("fray", "remembered") || remember(combat));
  // Foundry deletes a scene's encounters along with it, and gives them no warning.
  Hooks.on("preDeleteScene", (doomed) => game.combats.filter(({ scene }) => scene === doomed).forEach(remember));
  // A new leader is elected with a write to its user, and catches up on what the last one missed.
  Hooks.on("updateUser", () => game.combats.forEach(follow));
}
