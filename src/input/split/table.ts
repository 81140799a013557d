/** Cuts the lines of a clue list into cells, at whichever separator the list uses. */
import Papa from "papaparse";
import { firstMatches } from "../entry";
import { type Line, withoutSeparatorHint } from "./lines";
import { best, withoutTrailing } from "./reading";

export interface Table {
  rows: string[][];
  /** What a sheet puts between its cells, or null for the signs that people type, as in "sun: Our star". */
  delimiter: string | null;
}

/** Signs that are hardly ever part of an answer. */
export const SIGN = / ?(?::\*\*|:) +|：| (?:--?|[–—=→]|[-=]>) +|(?<=\S)(?:[-–=] +|—)| [:=–](?=[A-Z])/;
const TIGHT_SIGN = /(?<=\D):(?!\/\/)|(?<=\D)=|(?<=\S) \((?=[^()]{1,600}\) *$)/;
const WIDE_GAP = /(?<=\S) {2}(?=\S)/;
const DELIMITERS = ["\t", ";", ",", "|"];
/** More quotes than the longest list can need: each stray one would cost the parser an error object. */
const MAX_QUOTES = 20_000;

/** The line in two at the first match, or whole. */
export function cutAt(text: string, separator: RegExp): string[] {
  const start = /^ *"[^"]*"(?=\s*\W)/.exec(text)?.[0].length ?? 0;
  const found = separator.exec(text.slice(Math.max(0, start - 1)));
  if (!found) return [text];
  const at = found.index + Math.max(0, start - 1);
  const rest = text.slice(at + found[0].length);
  const answer = text.slice(0, at) + (found[0].includes("**") ? "**" : "");
  return [answer, found[0].endsWith("(") ? withoutTrailing(rest, " ").slice(0, -1) : rest];
}

function sheetRows(texts: string[], delimiter: string): string[][] {
  // People put a space before the opening quote, where a sheet would not.
  const text = texts.map((line) => line.replace(/^([^"]{1,200}[,;]) +(?=".*" *$)/, "$1")).join("\n");
  const parse = (fastMode: boolean): Papa.ParseResult<string[]> =>
    Papa.parse(text, { delimiter, newline: "\n", fastMode });
  const quoted = parse(firstMatches(text, /"/g, MAX_QUOTES).length === MAX_QUOTES);
  // Pasted cells are not quoted, so a clue may well begin with a quotation. In fast mode quotes are plain text.
  return quoted.errors.length === 0 ? quoted.data : parse(true).data;
}

function signRows(texts: string[], sign: RegExp): string[][] {
  return texts.map((text) => {
    const cells = cutAt(text, sign);
    return cells.length > 1 ? cells : cutAt(text, /\t|; ?/);
  });
}

/** The separator that the most lines hold wins; among equals a tab, or else the one that comes first in them. */
export function tableOf(all: Line[]): Table | null {
  const { lines, hint } = withoutSeparatorHint(all);
  const texts = lines.map(({ text }) => text);
  if (hint) return { rows: sheetRows(texts, hint), delimiter: hint };
  const bare = texts.map((text) =>
    withoutTrailing(text, " \t,;")
      .slice(0, 1_000)
      .replace(/"[^"]*"/g, "q")
      .trimStart(),
  );
  const score = (separator: string | RegExp): number => {
    const places = bare
      .map((text) => (typeof separator === "string" ? text.indexOf(separator, 1) : text.search(separator)))
      .filter((place) => place > 0);
    if (places.length === 0) return 0;
    if (separator === "\t") return places.length + 0.9;
    return places.length + 1 / (2 + places.reduce((sum, place) => sum + place) / places.length);
  };
  const likely = best([SIGN, ...DELIMITERS], score) ?? SIGN;
  // These occur inside words and clues too, so they count only where no line is without them.
  const everywhere = [TIGHT_SIGN, WIDE_GAP].filter((separator) => score(separator) >= Math.max(texts.length, 2));
  const winner =
    best([likely, ...everywhere], (separator) => score(separator) + (separator === SIGN ? 0.5 : 0)) ?? likely;
  if (score(winner) === 0) return null;
  if (typeof winner === "string") return { rows: sheetRows(texts, winner), delimiter: winner };
  if (winner === WIDE_GAP) return { rows: texts.map((text) => text.split("  ", 1_000)), delimiter: "  " };
  return { rows: signRows(texts, winner), delimiter: null };
}
