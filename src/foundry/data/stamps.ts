// A sheet is stamped with what has been applied to it, in the same write, so that nothing is applied twice.

const STAMPS = "flags.fray.applied";

interface Stamped {
  readonly _source: object;
}

/** Each is the id of a roll's card, or of a fight followed by a colon and the last of its entries to be written. */
export const stampsOn = (document: Stamped): string[] =>
  [foundry.utils.getProperty(document._source, STAMPS) ?? []].flat().map(String);

const sourceOf = (stamp: string): string => stamp.split(":")[0] ?? "";

/** The update that adds a stamp, in place of its source's last. Those of deleted cards and fights are dropped. */
export function stamping(document: Stamped, stamp: string): Record<string, string[]> {
  const isKept = (source: string) =>
    source !== sourceOf(stamp) && (game.messages.has(source) || game.combats.has(source));
  return { [STAMPS]: [...stampsOn(document).filter((old) => isKept(sourceOf(old))), stamp] };
}
