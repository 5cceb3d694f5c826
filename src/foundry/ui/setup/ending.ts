import { isUnderWay } from "../../../rules/ending.ts";
import type { Ruling } from "../../../rules/rulings.ts";
import type { Phase } from "../../../rules/state.ts";
import { notify, t } from "../../data/words.ts";
import type { Table } from "../../referee/table.ts";
import { teamColour } from "./colours.ts";
import { confirm } from "./confirm.ts";

/** The ways in which a fight can end now, under their headings. */
function endingsOf(table: Table) {
  const { teams, fighters } = table.fight;
  const standing = teams.filter((team) => team.standing.length > 0);
  const forTeams = (kind: "win" | "concede") =>
    standing.map(({ id, name }) => ({ label: name, colour: teamColour(table, id), ruling: { kind, team: id } }));
  const hasFees = fighters.some(({ state }) => state.feePaid > 0);
  const unwon = [
    { label: t("FRAY.Ending.draw"), ruling: { kind: "draw" } },
    { label: t(hasFees ? "FRAY.Ending.refund" : "FRAY.Ending.abandon"), ruling: { kind: "abandon" } },
  ];
  return Object.entries({ win: forTeams("win"), concede: forTeams("concede"), unwon }).map(([group, endings]) => ({
    name: t(`FRAY.Ending.Group.${group}.name`),
    hint: t(`FRAY.Ending.Group.${group}.hint`),
    endings: endings.map(({ ruling, ...shown }) => ({ ...shown, ruling: JSON.stringify(ruling) })),
  }));
}

async function endEarly(table: Table): Promise<void> {
  const content = await foundry.applications.handlebars.renderTemplate("systems/fray/templates/setup/ending.hbs", {
    groups: endingsOf(table),
  });
  const chosen = (await foundry.applications.api.DialogV2.input({
    classes: ["fray", "fray-ending"],
    window: { title: "FRAY.Ending.title", icon: "fa-solid fa-flag-checkered" },
    content,
    ok: { label: "FRAY.Ending.title" },
    rejectClose: false,
  })) as { ruling?: string } | null;
  if (chosen?.ruling) await table.reading.combat.rule(JSON.parse(chosen.ruling) as Ruling);
}

async function close(combat: Combat.Implementation, phase: Phase): Promise<void> {
  const isAgreed = await confirm("FRAY.Ending.close", t(`FRAY.Ending.Closing.${phase}`));
  if (isAgreed && game.combats.has(combat.id ?? "")) await combat.delete();
}

export async function askEnding(combat: Combat.Implementation): Promise<void> {
  const { table } = combat;
  if (!game.user.isGM) return notify("warn", t("FRAY.Rejected.gmOnly"));
  if (!table) return notify("warn", t("FRAY.Rejected.newer"));
  return isUnderWay(table.fight.state) ? endEarly(table) : close(combat, table.fight.state.phase);
}
