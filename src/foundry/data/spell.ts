import { ITEM_BOUNDS } from "../../rules/bounds.ts";
import { ITEM_DEFAULTS, type Item as RulesItem, WARDS } from "../../rules/item.ts";
import { choiceField, formulaField, limitField, percentField, switchField } from "./fields.ts";
import { ItemModel, itemSchema } from "./item.ts";

const PURPOSES = ["harm", "heal", ...WARDS] as const;

const HELPFUL = { auto: null, yes: true, no: false } as const;

const spellSchema = () => ({
  ...itemSchema(),
  purpose: choiceField("purpose", PURPOSES, "harm"),
  formula: formulaField("1d6", { blank: true }),
  helpful: choiceField("helpful", ["auto", "yes", "no"], "auto"),
  maxTargets: limitField(1, ITEM_BOUNDS.maxTargets),
  scroll: switchField(ITEM_DEFAULTS.scroll),
  backfire: percentField(ITEM_DEFAULTS.backfire, ITEM_BOUNDS.backfire),
});

/** A spell, known by heart or read from a scroll. */
export class SpellModel extends ItemModel<ReturnType<typeof spellSchema>> {
  static override LOCALIZATION_PREFIXES = [...ItemModel.LOCALIZATION_PREFIXES, "FRAY.Data.Spell"];

  static override defineSchema() {
    return spellSchema();
  }

  /** A scroll always runs out: its uses are its copies. */
  override get usesLeft(): number | null {
    return this.scroll ? this.uses.value : super.usesLeft;
  }

  override get fullUses(): number | null {
    return this.scroll ? null : super.fullUses;
  }

  override toItem(): RulesItem {
    const { purpose, formula, helpful, maxTargets, scroll, backfire } = this;
    return {
      ...this.toSharedItem(),
      kind: "spell",
      damage: purpose === "harm" ? formula || null : null,
      // The engine would take a healing spell with no formula for an attack.
      heal: purpose === "heal" ? formula || "0" : null,
      ward: WARDS.find((ward) => ward === purpose) ?? null,
      helpful: purpose === "harm" ? HELPFUL[helpful] : null,
      maxTargets,
      scroll,
      backfire: scroll ? backfire : 0,
    };
  }
}
