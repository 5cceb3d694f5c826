// Parses YAML a token at a time, so that a wrong or oversized file is refused before it has cost much.
import { Composer, CST, type ErrorCode, Lexer, type LineCounter, type ParsedNode, Parser } from "yaml";
import { fail, type SourceLocation, WHOLE_FILE } from "../error.ts";
import { LIMITS } from "../fight-file.ts";

/** The memory that parsing a token takes, as a share of what a value takes. */
const WEIGHTS: Partial<Record<CST.TokenType, number>> = {
  scalar: 1,
  "single-quoted-scalar": 1,
  "double-quoted-scalar": 1,
  alias: 1,
  anchor: 1,
  tag: 1,
  "seq-item-ind": 1,
  "flow-seq-start": 0.5,
  "flow-seq-end": 0.5,
  "flow-map-start": 0.5,
  "flow-map-end": 0.5,
  "map-value-ind": 0.7,
  "explicit-key-ind": 2,
};
const PUNCTUATION = 0.1;

/** Some of the library's messages quote the text at fault, however long it is. */
const LONGEST_DETAIL = 200;

/** A key such as `*.attack` without its quotes, for which YAML's own message is no help. */
const UNQUOTED_STAR = /[\s{,]\*(\.\w+):/;

/** The library's own search for repeated keys is quadratic. */
const OPTIONS = { schema: "failsafe", uniqueKeys: false } as const;

/** The ways in which the library says where an error is. */
type Source = number | readonly number[] | { readonly offset: number };

const offsetOf = (source: Source): number =>
  typeof source === "number" ? source : "offset" in source ? source.offset : (source[0] ?? 0);

export const failOnSize = (place: SourceLocation): never => fail(place, "tooManyValues", { limit: LIMITS.values });

/** Parsing takes hundreds of bytes for each value, so a long text's are counted first, which takes none. */
function ensureFewValues(text: string): void {
  if (text.length < LIMITS.values / 2) return;
  if (text.split(/[\n,[{]|- /, LIMITS.values + 1).length > LIMITS.values) failOnSize(WHOLE_FILE);
  let values = 0;
  let last = 0;
  for (const lexeme of new Lexer().lex(text)) {
    const type = CST.tokenType(lexeme);
    // A plain scalar's text has no type. It follows a mark, which has been counted.
    if (!type) continue;
    const isKeyEmpty = type === "map-value-ind" && last < 1;
    last = WEIGHTS[type] ?? PUNCTUATION;
    values += last + Number(isKeyEmpty);
    if (values > LIMITS.values) failOnSize(WHOLE_FILE);
  }
}

/** The contents of a text's one document. `lines` is told where each line starts. */
export function parseYaml(text: string, lines: LineCounter): ParsedNode | null {
  ensureFewValues(text);
  const placeAt = (offset: number) => ({ path: "", line: lines.linePos(offset).line });

  function failOnSyntax(offset: number, message: string): never {
    const detail = message.slice(0, LONGEST_DETAIL);
    const place = placeAt(offset);
    const starred = UNQUOTED_STAR.exec(text.split("\n", place.line).at(-1) ?? "");
    return starred ? fail(place, "unknownAlias", { name: starred[1] ?? "" }) : fail(place, "syntax", { detail });
  }

  function* tokens(): Generator<CST.Token> {
    const parser = new Parser(lines.addNewLine);
    lines.addNewLine(0);
    for (const lexeme of new Lexer().lex(text)) {
      yield* parser.next(lexeme);
      if (parser.stack.length > LIMITS.depth) fail(placeAt(parser.offset), "tooDeep", { limit: LIMITS.depth });
    }
    yield* parser.end();
  }

  // Left to itself the composer keeps every error and warning, each with a stack trace.
  let first: [offset: number, detail: string] | undefined;
  const composer = new Composer(OPTIONS);
  Object.assign(composer, {
    onError(source: Source, _code: ErrorCode, message: string, isWarning?: boolean) {
      // It catches what is thrown within a collection, and reports that in turn.
      if (!isWarning) failOnSyntax(...(first ??= [offsetOf(source), message]));
    },
  });

  let documents = 0;
  for (const token of tokens()) {
    if (token.type === "document" && ++documents > 1) fail(placeAt(token.offset), "manyDocuments");
    if (token.type === "error") failOnSyntax(token.offset, [token.message, token.source].filter(Boolean).join(": "));
    // It gives a document only when another follows or the text ends.
    composer.next(token).next();
  }
  return composer.end().next().value?.contents ?? null;
}
