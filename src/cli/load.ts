// Reads a fight file from disk, and words what is wrong with one.
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { fail, type Fault, type FightFileError, WHOLE_FILE } from "../fight-file/error.ts";
import { type FightFile, LIMITS } from "../fight-file/fight-file.ts";
import { readFightFile } from "../fight-file/read/read.ts";
import { describeFlaw, describeProblem, shortened } from "../wording/problems.ts";
import { words } from "./terminal.ts";

const READ_FAULTS: Record<string, string> = {
  ENOENT: "noFile",
  ENOTDIR: "noFile",
  EISDIR: "folder",
  ERR_ENCODING_INVALID_ENCODED_DATA: "notUtf8",
};

/** Reads the fight file at a path. Throws a `FightFileError`, which `main` reports, if anything is wrong with it. */
export async function loadFightFile(path: string): Promise<FightFile> {
  // One byte past the limit is enough to refuse a file, however large it is.
  const bytes = await buffer(createReadStream(path, { end: LIMITS.bytes })).catch(failToRead);
  if (bytes.length > LIMITS.bytes) fail(WHOLE_FILE, "tooLarge", { limit: LIMITS.bytes });
  return readFightFile(decode(bytes));
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    return failToRead(error as Error);
  }
}

function failToRead({ code = "", message }: NodeJS.ErrnoException): never {
  return fail(WHOLE_FILE, READ_FAULTS[code] ?? "unreadable", { detail: message });
}

/** The most characters of a path or a value that a message repeats. */
const LONGEST_QUOTE = 120;

function describeFault(fault: Fault): string {
  if ("problem" in fault) return describeProblem(fault, words);
  if ("flaw" in fault) return describeFlaw(fault, words);
  const { values, nearest } = fault;
  const value = shortened(String(values.value), LONGEST_QUOTE);
  const cause = words.t(`FRAY.File.Fault.${fault.fault}`, { ...values, value });
  return nearest === undefined ? cause : words.t("FRAY.File.nearest", { cause, nearest });
}

/** One line: the file and line as editors link them, the path within the file, and the cause. */
export function describeError(file: string, { place: { path, line }, cause }: FightFileError): string {
  return words.t(path ? "FRAY.File.placeWithPath" : "FRAY.File.place", {
    file: line === null ? file : `${file}:${line}`,
    path: shortened(path, LONGEST_QUOTE),
    cause: describeFault(cause),
  });
}
