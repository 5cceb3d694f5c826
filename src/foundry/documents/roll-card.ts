// The chat card of a roll between fights. It is drawn with the rows of a fight's cards.
import type { Delivery, Use } from "../../rules/between-fights.ts";
import type { RollEvent } from "../../rules/events.ts";
import type { ItemKind, Ward } from "../../rules/item.ts";
import { locationAt } from "../../rules/location.ts";
import { describeRoll } from "../../wording/checks.ts";
import { describeEvent } from "../../wording/events.ts";
import type { RollModel } from "../data/roll.ts";
import { t, wordsWith } from "../data/words.ts";
import { facesOf } from "../referee/dice.ts";
import { currentRollMode } from "../version.ts";
import type { Errand } from "./errand.ts";

const TEMPLATES = "systems/fray/templates";

interface Report {
  title: string;
  img?: string | null;
  kind?: ItemKind;
  result?: Use["result"];
  delivery?: Delivery;
  /** The card that this one tells of applying. */
  applies?: ChatMessage.Implementation;
}

function verdictOn({ check }: RollEvent, passed: boolean | null, { result }: Report) {
  // Nobody succeeds or fails at a backfire: the next line tells what came of it.
  if (!check || check.test === "atMost") return null;
  if (result === "criticalMiss") return { icon: "burst", tone: "bad", text: t("FRAY.Card.Verdict.critical") };
  if (passed) return { icon: "check", tone: "good", text: t("FRAY.Card.Verdict.success") };
  return { icon: "xmark", tone: "bad", text: t("FRAY.Card.Verdict.failure") };
}

function rowsOf({ name, lull, rolls }: Errand, report: Report): object[] {
  const words = wordsWith(() => name);
  const faces = rolls.map(facesOf);
  return lull.events.map((event) => {
    if (event.type !== "roll") return { ...describeEvent(event, words), icon: "angle-right" };
    const { purpose, formula, rolled } = event;
    const { label, sum, passed } = describeRoll(event, words, report.kind ?? null);
    const dice = faces.shift() ?? [];
    const roll = {
      label,
      roller: report.applies && name,
      sum: purpose === "location" ? t(`FRAY.Location.${locationAt(rolled)}`) : (sum ?? formula),
      verdict: verdictOn(event, passed, report),
      rolled,
      dice: dice[0] === rolled && dice.length === 1 ? [] : dice,
    };
    return { roll };
  });
}

const wardRow = ({ name }: Errand, ward: Ward) => ({
  text: t("FRAY.Roll.readied", { name, ward: t(`FRAY.Ward.${ward}`) }),
  tone: "good",
  icon: "shield-heart",
});

function offerOf({ item }: Delivery): string | null {
  if (item.ward !== null) return t("FRAY.Roll.apply.ward");
  if (item.heal !== null) return t("FRAY.Roll.apply.heal");
  if (item.damage !== null) return t("FRAY.Roll.apply.damage");
  return item.effect && t("FRAY.Roll.apply.effect");
}

async function draw(errands: readonly Errand[], report: Report): Promise<string> {
  const { title, img, delivery, applies } = report;
  const ward = (applies?.system as RollModel | undefined)?.delivery?.item.ward;
  const rows = errands.flatMap((errand) => (ward ? [wardRow(errand, ward)] : rowsOf(errand, report)));
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  await loadTemplates([`${TEMPLATES}/cards/rows.hbs`, `${TEMPLATES}/cards/number.hbs`]);
  const html = await renderTemplate(`${TEMPLATES}/sheets/roll-card.hbs`, {
    rows: [{ isHeadline: true, text: title, img }, ...rows],
    offer: delivery && offerOf(delivery),
  });
  // A word joiner keeps Foundry from reading brackets in a name as a roll or a link.
  return html.replaceAll("[", "\u2060[");
}

/** Applying a card tells no more people than the card did, and only GMs hear of a hidden token. */
function audienceOf(errands: readonly Errand[], applies?: ChatMessage.Implementation) {
  const mode = currentRollMode();
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  if (mode === "self") return { whisper: [game.user.id], blind: false };
  if (mode !== "public" || errands.some(({ lull }) => lull.fighter.hidden)) {
    return { whisper: gms, blind: mode === "blind" };
  }
  return { whisper: [...(applies?.whisper ?? [])], blind: false };
}

export async function postRoll(errands: readonly Errand[], report: Report): Promise<void> {
  const { delivery = null, applies } = report;
  const rolls = errands.flatMap((errand) => errand.rolls);
  await ChatMessage.implementation.create({
    type: "roll",
    system: { delivery },
    content: await draw(errands, report),
    speaker: applies ? { ...applies.speaker } : ChatMessage.implementation.getSpeaker({ actor: errands[0]?.actor }),
    rolls,
    ...audienceOf(errands, applies),
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  } as never);
}
