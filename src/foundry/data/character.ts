import { FIGHTER_BOUNDS } from "../../rules/bounds.ts";
import { PROFILE_DEFAULTS } from "../../rules/profile.ts";
import { figureField } from "./fields.ts";
import { FighterModel, fighterSchema, type SheetProfile } from "./fighter.ts";

const characterSchema = () => ({
  ...fighterSchema({ defend: "ask", dive: "ask", retarget: false }),
  purse: figureField(0, FIGHTER_BOUNDS.purse),
  experience: figureField(PROFILE_DEFAULTS.experience, FIGHTER_BOUNDS.experience),
  bonusPoints: figureField(PROFILE_DEFAULTS.bonusPoints, FIGHTER_BOUNDS.bonusPoints),
});

/** A fighter with a life between fights: it is asked before it reacts, pays fees and earns rewards. */
export class CharacterModel extends FighterModel<ReturnType<typeof characterSchema>> {
  static override LOCALIZATION_PREFIXES = [...FighterModel.LOCALIZATION_PREFIXES, "FRAY.Data.Character"];

  static override defineSchema() {
    return characterSchema();
  }

  protected override get tokenDefaults() {
    return {
      actorLink: true,
      disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY,
      displayBars: CONST.TOKEN_DISPLAY_MODES.ALWAYS,
      sight: { enabled: true },
    };
  }

  override toProfile(): SheetProfile {
    const { purse, experience, bonusPoints } = this;
    return { ...super.toProfile(), purse, experience, bonusPoints };
  }
}
