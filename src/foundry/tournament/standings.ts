import type { Result } from "./store.ts";

interface Standing {
  readonly id: string;
  /** As in its latest result. */
  name: string;
  /** From 1. Teams with the same record share a place. */
  place: number;
  won: number;
  drawn: number;
  lost: number;
}

const byRecord = (a: Standing, b: Standing): number => b.won - a.won || b.drawn - a.drawn || a.lost - b.lost;

/** Most wins first, then most draws, then fewest losses. */
export function standings(results: readonly Result[]): Standing[] {
  const byId = new Map<string, Standing>();
  for (const { id, name, outcome } of results.flatMap(({ teams }) => teams)) {
    const standing = byId.get(id) ?? { id, name, place: 0, won: 0, drawn: 0, lost: 0 };
    standing[outcome]++;
    byId.set(id, { ...standing, name });
  }
  const ranked = [...byId.values()].toSorted(byRecord);
  for (const standing of ranked) standing.place = ranked.findIndex((other) => byRecord(other, standing) === 0) + 1;
  return ranked;
}
