import { settleUp } from "./settle-up.ts";

export class FrayScene extends Scene {
  /** Foundry deletes the encounters that are linked to a scene along with it, and gives them no warning. */
  protected override async _preDelete(options: never, user: User.Implementation) {
    if ((await super._preDelete(options, user)) === false) return false;
    for (const combat of game.combats.filter(({ scene }) => scene === this))
      if (!(await settleUp(combat))) return false;
    return undefined;
  }
}
