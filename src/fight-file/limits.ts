/**
 * What one fight file may hold, besides the bounds of any fight. Each is well above real use, and a file past one is
 * refused before it is played.
 */
export const LIMITS = {
  bytes: 10_000_000,
  /** Lines and values, counting all that aliases repeat. */
  values: 1_000_000,
  /** Lists and keys within one another. */
  depth: 100,
  walls: 50_000,
  rounds: 1000,
  rulings: 10_000,
  /** Rulings that change the walls. */
  wallChanges: 500,
  /** Characters in one fighter's declaration, which may name many targets in each of its moves. */
  declaration: 500_000,
} as const;
