import { type Effect, isDefensive, isHandToHand, isHelpful, isWeapon, type Item } from "../../../rules/item.ts";
import { signed } from "../../../wording/checks.ts";
import type { ItemModel } from "../../data/item.ts";
import { t } from "../../data/words.ts";
import { groupsOf } from "./fields.ts";

function effectName(effect: Effect): string {
  if (effect.kind === "lostRounds") return t("FRAY.Sheet.summary.lostRounds", { rounds: effect.rounds });
  return effect.kind === "modifier" ? `${effect.text} ${signed(effect.amount)}`.trim() : effect.text;
}

/** A healing or a ward does nothing else. */
const takesEffect = ({ heal, ward }: Item): boolean => heal === null && ward === null;

/** What an item is and does, in a few short phrases. */
export function summaryOf(system: ItemModel): string[] {
  const item = system.toItem();
  const { kind, damage, heal, ward, effect, save, range, backfire } = item;
  return [
    isWeapon(item) && t(`FRAY.Choices.kind.${kind}`),
    damage && t("FRAY.Sheet.summary.damage", { damage }),
    heal && t("FRAY.Sheet.summary.heal", { heal }),
    ward && t(`FRAY.Ward.${ward}`),
    isHelpful(item) && t("FRAY.Data.Spell.FIELDS.helpful.label"),
    takesEffect(item) && effect && effectName(effect),
    !isDefensive(item) && save !== "none" && t(`FRAY.Choices.save.${save}`),
    !isHandToHand(item) && t("FRAY.Sheet.summary.range", { range }),
    item.scroll && t("FRAY.Sheet.summary.backfire", { backfire }),
  ].filter((phrase): phrase is string => !!phrase);
}

/** An item's sheet offers only the fields that count for it as it stands. */
export function itemContext(system: ItemModel) {
  const item = system.toItem();
  const { scroll, effect } = item;
  const use = isWeapon(item)
    ? ["kind", "damage", !isHandToHand(item) && "range"]
    : ["purpose", !item.ward && "formula", takesEffect(item) && "helpful", "range", "maxTargets"];
  const effects = [
    "effect.kind",
    !!effect && "text" in effect && "effect.text",
    !!effect && "amount" in effect && "effect.amount",
    !!effect && "rounds" in effect && "effect.rounds",
    (isWeapon(item) ? !!effect : !isHelpful(item)) && "save",
  ];
  const uses = [!isWeapon(item) && "scroll", scroll ? "backfire" : "uses.max", item.uses !== null && "uses.value"];
  const section = (title: string, paths: (string | false)[]) => ({ title: t(title), groups: groupsOf(system, paths) });
  return {
    tags: summaryOf(system),
    scoreName: t(`FRAY.Sheet.${system.parent.type}.score`),
    sections: [
      section(`TYPES.Item.${system.parent.type}`, use),
      ...(takesEffect(item) ? [section("FRAY.Data.Item.FIELDS.effect.label", effects)] : []),
      section("FRAY.Data.Item.FIELDS.uses.label", uses),
    ],
  };
}
