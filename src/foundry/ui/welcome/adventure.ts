// The adventure's scenes, each of which comes with a fight.
import { fightData } from "../../data/fight.ts";
import {
  close,
  createFight,
  enlist,
  ensureFree,
  isBout,
  isGuest,
  isRunning,
  mayClose,
  present,
  putBack,
  removeGuests,
  rest,
  startsIn,
} from "../setup/staging.ts";

const termsOf = (scene: Scene.Implementation | null) => scene?.getFlag("fray", "terms");

export const adventureScenes = (): Scene.Implementation[] =>
  game.scenes.filter((scene) => !!termsOf(scene)).toSorted((a, b) => a.navOrder - b.navOrder);

/** Foundry asks first if this would overwrite anything. */
export async function importAdventure(): Promise<void> {
  const [adventure] = (await game.packs.get("fray.adventure")?.getDocuments()) ?? [];
  await (adventure as Adventure.Implementation | undefined)?.import({ dialog: true });
}

/** Goes to a scene's fight. Unless that is under way, the adventure's last fight is cleared away and everyone rests. */
export async function playScene(scene: Scene.Implementation): Promise<void> {
  // A tournament's bout is in the way only if it is on this scene.
  const fights = game.combats.filter((combat) => (isBout(combat) ? combat.scene === scene : !!termsOf(combat.scene)));
  const running = fights.find((combat) => combat.scene === scene && isRunning(combat));
  if (running) return present(running, scene);

  const begun = fights.filter((combat) => fightData(combat).phase !== "setup");
  const tokens = scene.tokens.filter((token) => !!token.actor && !isGuest(token));
  ensureFree(tokens, begun);
  if (!(await mayClose(begun))) return;
  for (const combat of begun) {
    const starts = combat.table ? startsIn(combat.table) : [];
    await close(combat);
    await putBack(starts);
  }
  await removeGuests([scene]);
  await rest(tokens);
  const waiting = fights.find((combat) => combat.scene === scene && !begun.includes(combat) && !isBout(combat));
  const combat = waiting ?? (await createFight({ scene: scene.id }, termsOf(scene) ?? {}));
  if (!waiting) await enlist(combat, tokens);
  await present(combat, scene);
}
