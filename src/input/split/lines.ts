/** A text's lines, without the blank ones and without list markers. */
import { MAX_ENTRIES } from "../../puzzle/limits";
import { PuzzleError } from "../../puzzle/puzzle-error";
import { figure, tooManyEntries } from "../entry";
import { withoutTrailing } from "./reading";

export interface Line {
  text: string;
  /** Whether a bullet or a number stood before it. */
  marked: boolean;
  /** Whether an empty line, or a sheet's empty row, follows it. */
  beforeGap: boolean;
}

/** Room for headings, and for clues that a sheet breaks over lines. */
const MAX_LINES = 4 * MAX_ENTRIES;

/** No list within the limits comes near these, and they bound the work of every guess. */
const MAX_LINE_CHARACTERS = 100_000;
const MAX_SEPARATORS = 100_000;
/** A sheet may end every row in thousands of empty cells. */
const EMPTY_CELLS_KEPT = 40;

const DIGIT = "[0-9٠-٩۰-۹०-९０-９]";
/** U+F0A7 and U+F0B7 are the bullets that Word puts on the clipboard. */
const BULLET = "[•◦▪▫■□●○‣⁃∙·・►▶➢➤→✓✔☐☑①-⑳\uf0a7\uf0b7\uf0d8\uf0fc]\ufe0f?";
const NUMBER = `(?:${DIGIT}{1,4}(?:\\.?\\)|[）、．]|\\.(?!${DIGIT}))|[(（[]${DIGIT}{1,4}[)）\\]]|#\\d{1,4}[.:]?(?=[ \t]))`;
const SURE_MARKER = new RegExp(
  `^[ \t]*(?:${BULLET}|${NUMBER}|(?:[-*] )?\\[[ xX]?\\](?=[ \t])|[-*+>–—](?=[ \t]|$))[ \t]*`,
);
/** "E. coli", "7 up" and "-ing" begin alike, so these are markers only where the list counts with them. */
const COUNTERS: [marker: RegExp, start: RegExp][] = [
  [/^[ \t]*\(?([ivxl]{1,7})[.)][ \t]+/i, /^i ii( iii|$)/i],
  [/^[ \t]*\(?([a-z]{1,2})(?:\)[ \t]*|\.[ \t]+)/i, /^a b( c|$)/i],
  [/^[ \t]*(\d{1,4})(?: ?[-–:] +| +(?=[^ \t=+*/x×-])|-(?=\D))/, /^1 2( 3|$)/],
  [/^[ \t]*(\d{1,2}\.\d{1,2})\.?[ \t]+/, /^1\.1 1\.2/],
  [/^[ \t]*([-*o])(?:(?<!o)(?=[a-z])|\t)/i, /^(.) \1 \1/],
];
/** Rows of empty cells, and the rule under the head of a Markdown table. */
const BLANK = /^[ \t,;]*$|^ {0,9}\|[ :]{0,9}--[-:| ]*$/;

function isBlank(text: string): boolean {
  return BLANK.test(text.includes('""') && text.length < 2_000 ? text.replaceAll('""', "") : text);
}

/** "1. cat 2. dog", "• cat • dog" and `"ice cream" "pie"` are lists that have lost their line breaks. */
function unfolded(line: string): string {
  if (/^ *["“]/.test(line) && line.replace(/["“][^"“”]{1,200}["”](?: +|$)/g, "").trim() === "") {
    return line.replace(/(?<=["”]) +(?=["“])/g, "\n");
  }
  if (/^ *•/.test(line)) return line.replaceAll(" •", "\n•");
  const first = /^(?:[^:]{1,60}: )? *\(?(\d{1,3})([.)]) ?(?=\D)/.exec(line);
  if (!first) return line;
  // Side by side the numbers may count along the row or down the columns, but they always rise.
  let last = Number(first[1]);
  const broken = line.replace(/[ \t](?=\(?(\d{1,3})([.)]) ?[^\d\s)])/g, (gap, number, sign, index) => {
    const wide = gap === "\t" || line[index - 1] === " ";
    if (sign !== first[2] || (wide ? Number(number) <= last : Number(number) !== last + 1)) return gap;
    last = Number(number);
    return "\n";
  });
  return last === Number(first[1]) ? line : broken.replace(/^([^:\d]{1,60}:) /, "$1\n");
}

/** The same texts without their markers. A marker with nothing after it leaves an empty text. */
export function withoutMarkers(texts: string[]): string[] {
  const sure = texts.map((text) => text.replace(SURE_MARKER, ""));
  if (sure.some((text, index) => text !== "" && text !== texts[index])) return sure;
  for (const [marker, start] of COUNTERS) {
    const counts = texts.flatMap((text) => marker.exec(text)?.[1] ?? []);
    if (2 * counts.length > texts.length && start.test(counts.join(" "))) {
      return texts.map((text) => text.replace(marker, ""));
    }
  }
  return texts;
}

function tooMuch(what: string): PuzzleError {
  const message = `This is too long to be a list of at most ${figure(MAX_ENTRIES)} entries: it has ${what}. Check that it is the right text.`;
  return new PuzzleError("invalid-field", "words", message);
}

function compact(line: string): string {
  const short = line.slice(0, withoutTrailing(line, " \t,;").length + EMPTY_CELLS_KEPT);
  if (short.length > MAX_LINE_CHARACTERS) throw tooMuch(`a line of over ${figure(MAX_LINE_CHARACTERS)} characters`);
  return short.replace(/ {3,}/g, "  ");
}

export function linesOf(text: string): Line[] {
  const found: Omit<Line, "marked">[] = [];
  let separators = 0;
  for (const [, line, breaks] of text.matchAll(/([^\n]+)(\n*)/g)) {
    const last = found.at(-1);
    if (isBlank(line)) {
      if (last) last.beforeGap = true;
      continue;
    }
    const short = compact(line);
    separators += short.match(/[,;\t|"]| {2}/g)?.length ?? 0;
    if (separators > MAX_SEPARATORS) throw tooMuch(`over ${figure(MAX_SEPARATORS)} commas, tabs and quotes`);
    for (const part of unfolded(short).split("\n")) found.push({ text: part, beforeGap: breaks.length > 1 });
    if (found.length > MAX_LINES) throw tooManyEntries();
  }
  return withoutMarkers(found.map((line) => line.text))
    .map((bare, index) => ({ text: bare, marked: bare !== found[index].text, beforeGap: found[index].beforeGap }))
    .filter((line) => line.text.trim() !== "");
}

/** Excel's hint, on a CSV file's first line, of what separates the cells. */
export function withoutSeparatorHint(lines: Line[]): { lines: Line[]; hint?: string } {
  const hint = /^"?sep=([,;\t|])"?[,; ]*$/i.exec(lines[0]?.text ?? "")?.[1];
  return hint ? { lines: lines.slice(1), hint } : { lines };
}
