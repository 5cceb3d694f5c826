import { describe, expect, test } from "vitest";
import { openTable } from "../../host/headless.js";
import { spell, USERS, weapon } from "../kit/kit.js";

describe.each([13, 14])("on v%i", (generation) => {
  const it = test.extend({
    // oxlint-disable-next-line no-empty-pattern -- the test runner reads a fixture's needs from this pattern
    gm: async ({}, use) => {
      const table = await openTable({ users: USERS, generation });
      await use(await table.join("GM"));
      await table.close();
    },
  });
  const fighter = ({ Actor }, system, items = []) => Actor.create({ name: "Tamsin", type: "creature", system, items });

  it("a rest restores all but scrolls", async ({ gm }) => {
    const actor = await fighter(gm, { hp: { value: 0, max: 12 }, wounds: { head: 12 }, readiedWards: ["shield"] }, [
      weapon("Darts", { uses: { value: 0, max: 3 } }),
      spell("Scroll", { scroll: true, uses: { value: 1, max: 3 } }),
    ]);
    await actor.toggleStatusEffect("dead");
    await actor.rest();
    expect(actor.system.toProfile()).toMatchObject({ hp: 12, wounds: { head: 0 }, readiedWards: [] });
    expect(actor.items.map(({ system }) => system.usesLeft)).toEqual([3, 1]);
    expect(actor.statuses.has("dead")).toBe(false);
  });

  it("a token's bar stays whole, and between 0 and the maximum", async ({ gm }) => {
    const actor = await fighter(gm, { hp: { value: 5, max: 12 } });
    const after = async (...typed) => (await actor.modifyTokenAttribute("hp", ...typed), actor.system.hp.value);
    expect([await after(-9, true), await after(2.6, true), await after(99), await after(-1)]).toEqual([0, 3, 12, 0]);
  });

  it("a new size reaches an unlinked token, and no other", async ({ gm }) => {
    const { id: actorId } = await fighter(gm);
    const scene = await gm.Scene.create({ name: "Yard", tokens: [{ actorId }, { actorId }] });
    await scene.tokens.contents[0].actor.update({ "system.size": "huge" });
    await expect.poll(() => scene.tokens.map(({ width, height }) => width * height)).toEqual([9, 1]);
  });

  it("what a newer Fray stored is left as it is", async ({ gm }) => {
    const actor = await fighter(gm, { format: 99, hp: { value: 1 } }, [weapon("Axe", { format: 99 })]);
    await actor.rest();
    await actor.items.contents[0].update({ "system.rating": 5 });
    await actor.rollSave();
    expect([actor.system.hp.value, actor.items.contents[0].system.rating, gm.game.messages.size]).toEqual([1, 70, 0]);
    expect(gm.notifications.filter(({ message }) => message.includes("newer version of Fray"))).toHaveLength(3);
  });
});
