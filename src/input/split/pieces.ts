/** Lists without clues: an entry a line, a cell or a comma. */
import type { Note } from "../../puzzle/glossary";
import { MAX_ENTRIES } from "../../puzzle/limits";
import type { Item } from "../entry";
import { type Line, withoutMarkers, withoutSeparatorHint } from "./lines";
import { skippedHeading, unwrapped, withoutTrailing, wordCount } from "./reading";

/** With their Arabic, Chinese and Japanese forms. */
export const COMMAS = ",;،؛，、；";
/** What people put between words when they use no commas. */
export const OTHER_SEPARATOR = / [-–—/·•] |\|/g;

const LABEL = /^ *([^,;:"]{1,60})(?:: |：)(?=.*\S)/;

function piecePattern(separators: string): RegExp {
  const inQuotes = `(?:"(?:[^"]|""){0,300}"|“[^”]{0,300}”)(?= *(?:[${separators}]|$))`;
  return new RegExp(`${inQuotes}|[^ ${separators}][^${separators}]*`, "g");
}

const TAB_CELL = piecePattern("\t");
const SHEET_CELL = piecePattern(",;\t");
const COMMA_PIECE = piecePattern(`${COMMAS}\t`);

function itemsOf(texts: string[], pattern: RegExp): Item[] {
  const pieces: string[] = [];
  for (const text of texts) {
    for (const [piece] of text.matchAll(pattern)) {
      if (piece === '""') continue;
      if (pieces.push(piece.trim()) > 2 * MAX_ENTRIES) return pieces.map((word) => ({ word }));
    }
  }
  const cells = pieces.map((piece) => (/^".*"$/.test(piece) ? piece.slice(1, -1).replaceAll('""', '"') : piece));
  // A piece that begins its line has lost its marker already, and "1. 2. Weltkrieg" has only one.
  return (
    cells.length > texts.length || cells.some((cell, index) => cell !== pieces[index]) ? withoutMarkers(cells) : cells
  )
    .map((cell) => ({ word: unwrapped(cell) }))
    .filter(({ word }) => word !== "");
}

export function lineItems(all: Line[]): Item[] {
  const { lines, hint } = withoutSeparatorHint(all);
  // A sheet puts a comma in every row, and no space after it as a person would.
  const isSheet = hint || (lines.length > 1 && lines.every(({ text }) => /[,;](?! |\d{3}\b)/.test(text)));
  const texts = lines.map(({ text }) => withoutTrailing(text, `${COMMAS} `));
  return itemsOf(texts, isSheet ? SHEET_CELL : TAB_CELL);
}

/** `["cat", "dog"]`, as a program prints a list. */
function withoutBrackets(texts: string[]): string[] {
  const whole = texts.join("\n").trim();
  return /^(?:\[[^[\]]*\]|\{[^{}]*\}|\([^()]*\));?$/.test(whole) ? whole.replace(/^.|.;?$/g, "").split("\n") : texts;
}

export function commaItems(all: Line[]): { items: Item[]; notes: Note[] } {
  const notes: Note[] = [];
  const texts = withoutBrackets(withoutSeparatorHint(all).lines.map(({ text }) => text));
  const comma = new RegExp(`[${COMMAS}]`);
  const hasCommas = texts.some((text) => comma.test(text));
  const lists = texts.map((text) => {
    const list = hasCommas ? text : text.replace(OTHER_SEPARATOR, ",");
    const label = comma.test(list) ? LABEL.exec(list) : null;
    if (label) notes.push(skippedHeading(label[1]));
    const rest = list.slice(label?.[0].length);
    // The full stop that ends a list is no part of its last word, unless that is an abbreviation.
    return comma.test(rest) && /[,;،，、][^,;.]{2,80}[.。]$/.test(rest.slice(-90).trimEnd())
      ? rest.trimEnd().slice(0, -1)
      : rest;
  });
  return { items: itemsOf(lists, COMMA_PIECE), notes };
}

const AND = /(?:^| )(and|or|&|und|oder|et|ou|y|och|og|и|или|και) (?=\S)/i;

/** "cat, dog and pig" ends in two words, where "fish and chips, salt and pepper" does not. */
export function withoutFinalAnd(items: Item[]): { items: Item[]; notes: Note[] } {
  const others = items.slice(0, -1);
  const last = items.at(-1)?.word ?? "";
  const and = wordCount(last) <= 7 ? AND.exec(last) : null;
  const inOthers = and && and.index > 0 && others.some(({ word }) => AND.test(word));
  if (!and || (and[1] !== and[1].toLowerCase() && last !== last.toUpperCase()) || inOthers) return { items, notes: [] };
  const parts = [last.slice(0, and.index), last.slice(and.index + and[0].length)].filter(Boolean).map(unwrapped);
  const note: Note = {
    code: "skipped",
    message: `"${and[1]}" in "${last}" was read as the end of a list, and left out. To keep it, set split=commas.`,
    fix: { label: `Keep "${last}" as one entry`, fields: { split: "commas" } },
  };
  return { items: [...others, ...parts.map((word) => ({ word }))], notes: [note] };
}
