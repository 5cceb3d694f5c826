import type { Problem } from "../notation/problem.ts";
import type { Flaw } from "../rules/round/declaration.ts";

export interface SourceLocation {
  /** Such as `fighters[2].hp`. Empty for the file as a whole. */
  readonly path: string;
  readonly line: number | null;
}

export const WHOLE_FILE: SourceLocation = { path: "", line: null };

/** A fault of the file's own, with the values that its sentence needs. */
interface FileFault {
  /** A key under `FRAY.File.Fault`. */
  readonly fault: string;
  readonly values: Readonly<Record<string, string | number>>;
  /** The nearest valid spelling. */
  readonly nearest?: string;
}

export type Fault = FileFault | Problem | Flaw;

/** What is wrong with a fight file, and where. */
export class FightFileError extends Error {
  override readonly name = "FightFileError";
  override readonly cause: Fault;
  readonly place: SourceLocation;

  constructor(place: SourceLocation, cause: Fault) {
    super(`${place.path || "fight file"}: ${JSON.stringify(cause)}`);
    this.place = { path: place.path, line: place.line };
    this.cause = cause;
  }
}

export function fail(place: SourceLocation, fault: string, values: FileFault["values"] = {}, nearest?: string): never {
  throw new FightFileError(place, { fault, values, nearest });
}
