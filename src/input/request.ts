/** The one schema behind the API, the page, the library and the command line. */
import { normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import * as z from "zod";
import {
  ACCENTS,
  DIRECTIONS,
  EFFORTS,
  FORMATS,
  KINDS,
  type Kind,
  LETTERS,
  LEVELS,
  NEWEST_ENGINE,
  PAPERS,
  PRINTS,
  SPLITS,
  VIEWS,
  type View,
} from "../puzzle/glossary";
import {
  MAX_BODY_BYTES,
  MAX_CLUE_CHARACTERS,
  MAX_ENTRIES,
  MAX_ENTRY_CELLS,
  MAX_SEED_CHARACTERS,
  MAX_SIDE,
  MAX_TITLE_CHARACTERS,
} from "../puzzle/limits";
import { PuzzleError } from "../puzzle/puzzle-error";
import { longerThan, quoted, refuseUnreadable } from "./characters";
import { figure, tooManyEntries } from "./entry";
import { canonicalFields } from "./fields";

// zod would otherwise try `new Function`, which the pages' security policy reports and the Worker forbids.
z.config({ jitless: true });

function described(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (Array.isArray(value)) return "several values";
  return typeof value === "object" ? "an object" : String(value);
}

function mustBe(name: string, wanted: string): { error: (issue: { input?: unknown }) => string } {
  return { error: ({ input }) => `${name} must be ${wanted}, not ${described(input)}.` };
}

function choice<const Values extends readonly string[]>(name: string, values: Values) {
  return z.enum(values, mustBe(name, `${values.slice(0, -1).join(", ")} or ${values.at(-1)}`));
}

function wholeNumber(name: string, most: number) {
  return z
    .int(mustBe(name, `a whole number from 1 to ${most}`))
    .min(1)
    .max(most);
}

function shortText(name: string, most: number) {
  return z
    .string(mustBe(name, "text"))
    .refine((text) => !longerThan(text, most), `The ${name} is too long: it may have at most ${most} characters.`)
    .meta({ maxLength: most });
}

const item = z.union([
  z.string(),
  z.strictObject(
    { word: z.string(), clue: z.string().meta({ maxLength: MAX_CLUE_CHARACTERS }).nullish() },
    {
      error: (issue) =>
        issue.code === "unrecognized_keys"
          ? `An item of words has only word and clue, not ${quoted(issue.keys[0])}.`
          : undefined,
    },
  ),
]);

function wordsFault(words: unknown): string {
  const wanted = 'text or { "word": "...", "clue": "..." }';
  if (!Array.isArray(words)) return `words must be text, or a list whose items are each ${wanted}.`;
  return `Item ${words.findIndex((given) => !item.safeParse(given).success) + 1} of words must be ${wanted}.`;
}

const outputFields = {
  format: choice("format", FORMATS).default("json").describe("puz is for crosswords only."),
  view: choice("view", VIEWS).optional().describe("What a file shows. Default: puzzle, and both for PDF."),
  paper: choice("paper", PAPERS).default("a4").describe("The sheet's size."),
  print: choice("print", PRINTS).default("normal").describe("large is 18 pt or more."),
  letters: choice("letters", LETTERS).optional().describe("Default: lower in text, upper when drawn."),
};

/** Each field in its canonical spelling. `parseRequest` also takes the looser ones that forms and people use. */
export const requestSchema = z.strictObject({
  kind: choice("kind", KINDS).default("wordsearch").describe("Must agree with a route that names the kind."),
  words: z
    .union([z.string(), z.array(item).meta({ maxItems: MAX_ENTRIES })], {
      error: ({ input }) => wordsFault(input),
    })
    .optional()
    .describe(
      `The list as typed, or an array with one entry an item. At most ${figure(MAX_ENTRIES)} entries of ${MAX_ENTRY_CELLS} letters. Required unless text is given.`,
    ),
  text: z.string(mustBe("text", "text")).optional().describe("Prose to make a crossword from, in place of words."),
  minLength: wholeNumber("minLength", MAX_SIDE).optional().describe("The shortest word taken from text. Default: 3."),
  maxLength: wholeNumber("maxLength", MAX_SIDE)
    .optional()
    .describe("The longest word taken from text. Default: the grid's longer side."),
  split: choice("split", ["auto", ...SPLITS])
    .default("auto")
    .describe("How words is cut into entries."),
  encoding: z
    .string(mustBe("encoding", "the name of an encoding, such as utf-8 or windows-1252"))
    .refine(
      (label) => (normalizeEncoding(label) ?? "replacement") !== "replacement",
      mustBe("encoding", "the name of an encoding, such as utf-8 or windows-1252"),
    )
    .default("utf-8")
    .describe("A WHATWG label, for a file with no byte order mark."),
  seed: z
    .union([shortText("seed", MAX_SEED_CHARACTERS), z.number()], mustBe("seed", "text or a number"))
    .transform(String)
    .optional()
    .describe("The same request with the same seed gives the same puzzle. Default: a random one, which is returned."),
  engine: z
    .literal(NEWEST_ENGINE, mustBe("engine", `${NEWEST_ENGINE}, the only engine that this version has`))
    .default(NEWEST_ENGINE)
    .describe("The generator's version."),
  effort: choice("effort", EFFORTS).default("standard").describe("How hard to search for a small grid."),
  level: choice("level", LEVELS).default("expert").describe("Word search only."),
  directions: z
    .array(choice("Each of directions", DIRECTIONS), mustBe("directions", "a list such as E,S,SE"))
    .min(1, "directions needs at least one direction, such as E,S,SE.")
    .transform((given) => DIRECTIONS.filter((direction) => given.includes(direction)))
    .optional()
    .describe("Word search only: overrides the level's. Also as text, such as E,S,SE."),
  wrap: z
    .boolean(mustBe("wrap", "true or false"))
    .optional()
    .describe("Word search only: whether words may go on at the other end of their line. Overrides the level."),
  rows: wholeNumber("rows", MAX_SIDE).optional().describe("Fixes the height. Default: the smallest found."),
  cols: wholeNumber("cols", MAX_SIDE).optional().describe("Fixes the width. Default: the smallest found."),
  lang: z
    .string(mustBe("lang", "a language tag such as en, es or pt-BR"))
    .regex(/^[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8}){0,6}$/)
    .optional()
    .describe("A BCP 47 tag, for case rules, filler and rude words. Default: from the words' script."),
  accents: choice("accents", ACCENTS).default("keep").describe("fold takes accents off letters in the grid."),
  blocked: z
    .string(mustBe("blocked", "words separated by spaces or commas"))
    .optional()
    .describe("More words of 3 or more letters that must not appear by chance, separated by white space or commas."),
  title: shortText("title", MAX_TITLE_CHARACTERS).optional().describe("The puzzle's heading."),
  ...outputFields,
});

const renderSchema = z.strictObject({
  ...outputFields,
  baseUrl: z.url({ protocol: /^https?$/, ...mustBe("baseUrl", "an address such as https://example.org") }).optional(),
});

type Canonical = z.input<typeof requestSchema>;

export type PuzzleRequest = Omit<Canonical, "directions" | "engine"> & {
  directions?: Canonical["directions"] | string;
  engine?: number;
};
export type ParsedRequest = Omit<z.output<typeof requestSchema>, "engine"> & { engine: number; view: View };
export type SeededRequest = ParsedRequest & { seed: string };
type ParsedRenderOptions = z.output<typeof renderSchema> & { view: View };

const FIELDS_OF_OTHER_KIND: Record<Kind, string[]> = {
  wordsearch: ["text", "minLength", "maxLength"],
  crossword: ["level", "directions", "wrap"],
};

function invalid(field: string | null, message: string): PuzzleError {
  return new PuzzleError("invalid-field", field, message);
}

function unknownField(name: string, known: string[]): PuzzleError {
  if (known.includes("words") && (name === "word" || name === "clue")) {
    return invalid(name, "Give the list once: as words, or in a query or form as repeated word and clue.");
  }
  const simple = name.toLowerCase().replace(/[-_ ]/g, "");
  const meant = known.find((field) => field.toLowerCase().startsWith(simple.slice(0, 3)) && simple.length > 2);
  const advice = meant ? `Did you mean ${meant}?` : `The fields are ${known.join(", ")}.`;
  return invalid(name.slice(0, 100), `There is no field called ${quoted(name)}. ${advice}`);
}

function checked<Schema extends typeof requestSchema | typeof renderSchema>(
  schema: Schema,
  fields: Record<string, unknown>,
): z.output<Schema> & { view: View } {
  const known = Object.keys(schema.shape);
  const stranger = Object.keys(fields).find((name) => !known.includes(name));
  if (stranger !== undefined) throw unknownField(stranger, known);
  const { data, error } = schema.safeParse(fields);
  if (error) throw invalid(String(error.issues[0].path[0]), error.issues[0].message);
  return { ...(data as z.output<Schema>), view: data.view ?? (data.format === "pdf" ? "both" : "puzzle") };
}

/** The library has no body to measure, so the body's limit is held to here, before any other work. */
function refuseOversized(fields: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(fields)) {
    if (name === "words" && Array.isArray(value) && value.length > MAX_ENTRIES) throw tooManyEntries();
    const parts: unknown[] = Array.isArray(value) ? value : [value];
    const size = parts.reduce<number>((sum, part) => sum + sizeOf(part), 0);
    if (size > MAX_BODY_BYTES) {
      throw new PuzzleError(
        "too-large",
        name,
        `${name} is over the limit of ${MAX_BODY_BYTES / 2 ** 20} MB. Shorten it.`,
      );
    }
  }
}

function sizeOf(part: unknown): number {
  const texts = typeof part === "object" && part !== null && "word" in part ? Object.values(part) : [part];
  return texts.reduce<number>((sum, text) => sum + (typeof text === "string" ? text.length : 1), 0);
}

function asFields(raw: unknown): Record<string, unknown> {
  if (typeof raw === "object" && raw !== null && !Array.isArray(raw)) return raw as Record<string, unknown>;
  throw invalid(null, 'A request must be an object of fields, such as { "words": "cat dog pig" }.');
}

function refuseContradictions({ kind, words, text, minLength, maxLength, format }: ParsedRequest): void {
  if (words !== undefined && text !== undefined) {
    throw invalid("text", "Give either words or text, not both: a crossword is made from one or the other.");
  }
  if (words === undefined && text === undefined) {
    const prose = kind === "crossword" ? ", or give a text to take them from" : "";
    throw invalid("words", `There are no words. Type or paste some words, such as "cat dog pig"${prose}.`);
  }
  if (text !== undefined && minLength !== undefined && maxLength !== undefined && minLength > maxLength) {
    throw invalid(
      "minLength",
      `minLength (${minLength}) is above maxLength (${maxLength}). Lower the one or raise the other.`,
    );
  }
  if (format === "puz" && kind === "wordsearch") {
    throw invalid("format", "A .puz file can hold only a crossword. For a word search choose ipuz, pdf, svg or txt.");
  }
}

/** `kind` is the kind that the route, function or command names, if it names one. */
export function parseRequest(raw: unknown, kind?: Kind): ParsedRequest {
  refuseOversized(asFields(raw));
  const fields = canonicalFields(asFields(raw));
  fields.kind ??= kind ?? "wordsearch";
  if (kind && fields.kind !== kind) {
    throw invalid("kind", `kind must be ${kind} here, not ${described(fields.kind)}. It can also be left out.`);
  }
  if (fields.kind === "wordsearch" && fields.text !== undefined && fields.words === undefined) {
    throw invalid("words", "A word search needs words: text is only for a crossword.");
  }
  for (const name of FIELDS_OF_OTHER_KIND[fields.kind === "crossword" ? "crossword" : "wordsearch"])
    delete fields[name];
  const request = checked(requestSchema, fields);
  refuseUnreadable(request.title ?? "", "title");
  refuseUnreadable(request.seed ?? "", "seed");
  refuseContradictions(request);
  return request;
}

export function parseRenderOptions(raw: unknown): ParsedRenderOptions {
  return checked(renderSchema, canonicalFields(asFields(raw ?? {})));
}
