/** Cuts the lines of a clue list into cells, at whichever separator the list uses. */
import Papa from "papaparse";
import { MAX_ENTRIES } from "../../puzzle/limits";
import { type Line, withoutSeparatorHint } from "./lines";
import { best, withoutTrailing } from "./reading";

export interface Table {
  rows: string[][];
  /** What a sheet puts between its cells, or null for the signs that people type, as in "sun: Our star". */
  delimiter: string | null;
}

/** Signs that are hardly ever part of an answer. */
export const SIGN = / ?(?::\*\*|:) +|：| (?:--?|[–—=→…]|[-=]>|\.{3,40}) +|(?<=\S)(?:[-–=] +|—)| [:=–](?=[A-Z])/;
/** These occur inside words and clues too, so they count only where no line is without them. */
const WEAK_SIGN = /(?<=\D):(?!\/\/)|(?<=\D)=| \/ |(?<=\S) \((?=[^()]{1,600}\) *$)|(?<=\w\?) (?=[^?]{1,60}$)/;
/** "sun/Our star" and "sun-our nearest star". Only the words after it tell this from "and/or" and "x-ray". */
const TIGHT_SIGN = /(?<=^[^/]{2,30})\/(?=[^ /]+ [^ /])|(?<=^[^ -]{2,30}) ?-(?=[^ -]+ \S+ \S)/;
const WIDE_GAP = /(?<=\S) {2}(?=\S)/;
const DELIMITERS = ["\t", ";", ",", "|"];
/** Between the pairs of "sun: Our star; moon: Seen at night". */
const BEFORE_NEXT_PAIR = /[;,] +(?=[^ ,;:]+(?: [^ ,;:]+)?(?::| -| =) )/;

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
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  // Pasted cells are not quoted, so a clue may well begin with a quotation.
  return errors.length === 0 ? data : texts.map((line) => line.split(delimiter));
}

function signRows(texts: string[], sign: RegExp): string[][] {
  const rows: string[][] = [];
  for (const text of texts.length === 1 ? texts[0].split(BEFORE_NEXT_PAIR, 2 * MAX_ENTRIES) : texts) {
    const bySign = cutAt(text, sign);
    const row = bySign.length > 1 ? bySign : cutAt(text, /\t|; ?/);
    const last = rows.at(-1);
    const goesOnWithClue = row.length === 1 && /^ +\S+ /.test(text) && last?.length === 2 && !last[0].startsWith(" ");
    if (goesOnWithClue) last[1] += text;
    else rows.push(row);
  }
  return rows;
}

/** The number of lines that hold the separator, and a fraction more the earlier it comes in them. */
function score(texts: string[], separator: string | RegExp): number {
  const places = texts
    .map((text) => (typeof separator === "string" ? text.indexOf(separator, 1) : text.search(separator)))
    .filter((place) => place > 0);
  if (places.length === 0) return 0;
  // No clue holds a tab, wherever it comes.
  if (separator === "\t") return places.length + 0.9;
  return places.length + 1 / (2 + places.reduce((sum, place) => sum + place) / places.length);
}

function separatorOf(texts: string[]): string | RegExp | null {
  const outsideQuotes = texts.map((text) =>
    withoutTrailing(text.slice(0, 1_000), " \t,;")
      .replace(/"[^"]*"/g, "q")
      .trimStart(),
  );
  const scoreOf = (separator: string | RegExp): number => score(outsideQuotes, separator);
  const everywhere = (separator: RegExp): boolean => scoreOf(separator) >= Math.max(texts.length, 2);
  const weak = everywhere(SIGN) ? [] : [WEAK_SIGN, TIGHT_SIGN, WIDE_GAP].filter(everywhere);
  const separator = best([SIGN, ...DELIMITERS, ...weak], scoreOf);
  return separator && scoreOf(separator) > 0 ? separator : null;
}

/** Null when no line holds a separator. */
export function tableOf(all: Line[]): Table | null {
  const { lines, hint } = withoutSeparatorHint(all);
  const texts = lines.map(({ text }) => text);
  const separator = hint ?? separatorOf(texts);
  if (separator === null) return null;
  if (typeof separator === "string") return { rows: sheetRows(texts, separator), delimiter: separator };
  if (separator === WIDE_GAP) return { rows: texts.map((text) => text.split("  ")), delimiter: "  " };
  return { rows: signRows(texts, separator), delimiter: null };
}

export function firstWordTable(lines: Line[]): Table {
  return { rows: lines.map(({ text }) => cutAt(withoutTrailing(text, " \t,;").trim(), /[,;]? +/)), delimiter: null };
}
