// What a screenless client's tracker would draw.

/** The data that the tracker's status, rows and controls are drawn from. */
export async function trackerOf({ client, combat }) {
  const tracker = Object.defineProperty(new client.CONFIG.ui.combat(), "viewed", { value: combat });
  const part = (id) => tracker._preparePartContext(id, {}, {});
  return {
    status: (await part("status")).fray,
    rows: (await part("tracker")).rows,
    controls: (await part("footer")).fray,
  };
}

/** Presses one of the tracker's buttons that needs only its own data. */
export const pressOn = ({ client, combat }, action, dataset = {}) =>
  client.CONFIG.ui.combat.DEFAULT_OPTIONS.actions[action].call({ viewed: combat }, null, { dataset });
