/** Finds a table's answers and clues among its columns. */
import type { Note } from "../../puzzle/glossary";
import { quoted } from "../characters";
import type { Item } from "../entry";
import { type Header, headerOf } from "./header";
import { withoutMarkers } from "./lines";
import { best, share, skipped, skippedHeading, unwrapped, withoutTrailing } from "./reading";
import { cutAt, SIGN, type Table } from "./table";

export interface Columns {
  items: Item[];
  notes: Note[];
  /** Whether a header row said which column is which. */
  named: boolean;
  /** How many columns hold text, row numbers aside. */
  count: number;
}

/** A wider table is a list of words, not of clues. */
const MAX_COLUMNS = 40;
const VALUES_NAMED = 12;

const isNumber = (cell: string): boolean => /^ *[\d.,:/%-]+\)? *$/.test(cell);

/** Puts back together a clue that was typed with bare commas or semicolons in it. */
function rejoined(rows: string[][], delimiter: string, header: Header | null): string[][] {
  const widths = rows.map((row) => row.length).filter((width) => width > 1);
  const width = header ? rows[header.row].length : Math.min(...widths);
  return rows.map((row, index) => {
    if (index <= (header?.row ?? -1)) return row;
    const answer = row.findIndex((cell) => cell.trim() !== "" && !isNumber(cell));
    const spills = !header && answer >= 0 && row[answer + 2]?.startsWith(" ");
    const at = spills ? answer + 1 : header && header.clue >= 0 ? header.clue : width - 1;
    const end = spills ? row.length : at + 1 + row.length - width;
    if (end <= at + 1) return row;
    return [
      ...row.slice(0, at),
      withoutTrailing(row.slice(at, end).join(delimiter), `${delimiter} `),
      ...row.slice(end),
    ];
  });
}

function filledColumns(rows: string[][]): number[] | null {
  const columns = new Set<number>();
  for (const row of rows) {
    for (let column = 0; column < row.length; column++) {
      if (row[column] !== "" && columns.add(column).size > MAX_COLUMNS) return null;
    }
  }
  return [...columns].sort((a, b) => a - b);
}

function countsRows(cells: string[]): boolean {
  const numbers = cells.filter(isNumber).map((cell) => Number.parseInt(cell, 10));
  const rising = numbers.every((number, index) => index === 0 || number > numbers[index - 1]);
  return numbers.length > 1 && numbers.length >= cells.length - 1 && numbers[0] <= 1 && rising;
}

function unusedNote(name: string | undefined, cells: string[]): Note {
  const more = cells.length > VALUES_NAMED ? ` and ${cells.length - VALUES_NAMED} more` : "";
  const values = cells.slice(0, VALUES_NAMED).map(quoted).join(", ") + more;
  const message = `${name ? `The column ${quoted(name)}` : "A column"} was left out, since it holds neither the answers nor the clues: ${values}.`;
  return { code: "skipped", message };
}

/** A line that uses another separator than the rest, such as "moon: Seen at night, mostly" among commas. */
function recut(item: Item, delimiter: string): Item {
  const [word, start] = cutAt(item.word, item.clue ? SIGN : new RegExp(`${SIGN.source}|\t|;`));
  if (!start) return item;
  return { word, clue: item.clue ? `${start}${delimiter} ${item.clue}` : start };
}

/** Null for a table too wide to be a clue list. */
export function columnsOf({ rows: raw, delimiter }: Table): Columns | null {
  if (!filledColumns(raw)) return null;
  const trimmed = (rows: string[][]): string[][] => rows.map((row) => row.map((cell) => cell.trim()));
  const header = headerOf(trimmed(raw.slice(0, 20)));
  const all = trimmed(delimiter === "," || delimiter === ";" ? rejoined(raw, delimiter, header) : raw);
  const names = header ? all[header.row] : [];
  const written = (row: string[]): string => row.filter(Boolean).join(delimiter ? ", " : ": ");
  const notes = all.slice(0, header?.row ?? 0).map((row) => skippedHeading(written(row)));
  const isHeader = (row: string[]): boolean => header !== null && written(row) === written(names);
  if (header) notes.push(skipped(written(names), "it names the columns"));
  const rows = all.slice(header?.row ?? 0).filter((row) => !isHeader(row));

  const cellsOf = (column: number): string[] => rows.map((row) => row[column]).filter(Boolean);
  const filled = filledColumns(rows) ?? [];
  const numbering = delimiter && filled.length > 1 && header?.answer !== filled[0] && countsRows(cellsOf(filled[0]));
  const columns = numbering ? filled.slice(1) : filled;
  const textual = columns.filter((column) => share(cellsOf(column), isNumber) < 1);
  const choices = columns.length > 2 && textual.length > 0 ? textual : columns;
  const length = (column: number): number => cellsOf(column).join("").length;
  const variety = (column: number): number => new Set(cellsOf(column)).size;

  let { answer, clue } = header ?? { answer: -1, clue: -1 };
  if (clue < 0)
    clue =
      best(
        choices.filter((column) => column !== (answer < 0 ? choices[0] : answer)),
        length,
      ) ?? -1;
  if (answer < 0)
    answer =
      best(
        choices.filter((column) => column !== clue),
        variety,
      ) ?? -1;
  if (!header && columns.length === 2) [answer, clue] = columns;

  // A row with one cell, such as a title, may have it in any column.
  const isLone = (row: string[]): boolean =>
    !header && numbering === true && row.filter(Boolean).length === 1 && !isNumber(written(row));
  const answers = rows.map((row) => (isLone(row) ? written(row) : (row[answer] ?? "")));
  const items = (delimiter ? withoutMarkers(answers) : answers)
    .map((word, index) => ({ word, clue: isLone(rows[index]) ? "" : (rows[index][clue] ?? "") }))
    .map((item) => (delimiter && !header && !(item.clue && delimiter === "\t") ? recut(item, delimiter) : item))
    .map(({ word, clue = "" }) => ({
      word: unwrapped(clue ? withoutTrailing(word, ": ") : word),
      clue: delimiter && !/^ /.test(clue) && !/^"[^"]*,[^"]*"$/.test(clue) ? clue : unwrapped(clue),
    }))
    .filter(({ word, clue }) => word || clue);
  const unused = columns.filter((column) => column !== answer && column !== clue);
  notes.push(...unused.map((column) => unusedNote(names[column], cellsOf(column))));
  return { items, notes, named: header !== null, count: columns.length };
}
