import type { Item } from "../../input/entry";
import type { Split } from "../../puzzle/glossary";

/** Whatever a reader of clue lists might take for the end of an answer. */
const SEPARATOR = /[:;=,"]|\s[-–—]\s/;

/** Rows as text for a person to edit, with the way of splitting that reads it back. */
export function listText(rows: (string | Item)[]): { words: string; split: Split } {
  const items = rows.map((row) => (typeof row === "string" ? { word: row } : row));
  const oneLine = (text: string): string => text.replace(/\s+/g, " ");
  if (!items.some(({ clue }) => clue))
    return { words: items.map(({ word }) => oneLine(word)).join("\n"), split: "lines" };
  const separator = items.some(({ word }) => SEPARATOR.test(word)) ? "\t" : ": ";
  const lines = items.map(({ word, clue }) => (clue ? oneLine(word) + separator + oneLine(clue) : oneLine(word)));
  return { words: lines.join("\n"), split: "clues" };
}
