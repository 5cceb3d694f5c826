import { settleUp } from "./settle-up.ts";

export class FrayScene extends Scene {
  /** Foundry deletes the encounters that are linked to a scene along with it, and gives them no warning. */
  protected override async _preDelete(options: never, user: User.Implementation) {
    if ((await super._preDelete(options, user)) === false) return false;
    const backstage = this.getFlag("fray", "backstage");
    for (const combat of game.combats.filter(({ id, scene }) => scene === this || id === backstage))
      if (!(await settleUp(combat))) return false;
    return undefined;
  }
}
