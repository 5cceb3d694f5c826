// The declaring side: a declaration is given its audience, sealed if that is not everyone, and sent.
import type { Fighter } from "../../rules/model/fight.ts";
import type { Action } from "../../rules/model/moves.ts";
import { type Audience, AUDIENCES } from "../data/pages.ts";
import { refuse, t } from "../platform/i18n.ts";
import { currentRollMode } from "../platform/version.ts";
import { sealSecret } from "../secrets/sealed-plans.ts";
import { allowedAudience, chooseAudience, noteAudienceUsed, readersIn, wantedAudience } from "../snapshot/audience.ts";
import type { FightSnapshot } from "../snapshot/snapshot.ts";
import { send } from "./send.ts";

/** The intent that declares these actions, sealed if they are not for everyone. */
export async function declaration(
  snapshot: FightSnapshot,
  fighter: Fighter,
  actions: readonly Action[],
  audience = wantedAudience(snapshot, fighter),
) {
  const { round } = snapshot.fight.state;
  const intent = { type: "declare", fighter: fighter.id, round, mode: currentRollMode() } as const;
  const allowed = allowedAudience(snapshot, fighter, audience);
  if (allowed === "everyone") return { ...intent, plan: { actions } };
  const secret = { combat: snapshot.reading.combat.id ?? "", round, fighter: fighter.id, actions };
  const sealed = await sealSecret(secret, [game.user, ...readersIn(snapshot, fighter, allowed)]);
  return { ...intent, plan: { sealed, audience } };
}

export interface DeclareOptions {
  /** Left out, it stays as it is. */
  readonly audience?: Audience;
  readonly isDraft?: boolean;
}

/** Sealing takes a moment, and declarations must go in the order that they were made. */
let lastMade: Promise<unknown> | undefined;

/** Sends a declaration to the referee, and resolves to whether it was accepted. */
export async function sendDeclaration(
  snapshot: FightSnapshot,
  fighter: Fighter,
  actions: readonly Action[],
  { audience: chosen, isDraft }: DeclareOptions,
): Promise<boolean> {
  if (chosen !== undefined && !AUDIENCES.includes(chosen)) {
    return refuse(t("FRAY.Rejected.audience", { audience: chosen }));
  }
  const audience = chosen ?? wantedAudience(snapshot, fighter);
  // The choice is kept at once, for the next declaration may be made before the referee has stored this one.
  const keeping = chosen && chooseAudience(snapshot, fighter, chosen);
  const making = Promise.all([declaration(snapshot, fighter, actions, audience), keeping, lastMade]);
  lastMade = making.catch(console.warn);
  const [intent] = await making;
  const isAccepted = await send(snapshot.reading.combat, { ...intent, isDraft });
  if (isAccepted) await noteAudienceUsed(snapshot, fighter, audience);
  return isAccepted;
}
