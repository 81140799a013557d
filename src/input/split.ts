import type { Note, Split } from "../puzzle/glossary";
import { MAX_ENTRIES } from "../puzzle/limits";
import { firstMatches, type Item } from "./entry";

export interface Reading {
  items: Item[];
  split: Split;
  notes: Note[];
}

const PIECE: Record<Split, RegExp> = { words: /[^ \t\n]+/g, lines: /[^\t\n]+/g, commas: /[^,;\n]+/g, clues: /.+/g };

export function splitText(text: string, asked: Split | "auto"): Reading {
  const split = asked !== "auto" ? asked : /^[\w ]+: /.test(text) ? "clues" : /\w, /.test(text) ? "commas" : "words";
  const items = firstMatches(text, PIECE[split], MAX_ENTRIES + 1).map((piece) => {
    const parts = split === "clues" ? /^(.*?)[:\t](.*)$/.exec(piece) : null;
    return parts ? { word: parts[1], clue: parts[2] } : { word: piece };
  });
  return { items, split, notes: [] };
}
