/** From a list as typed to its items. Not frozen: a seed link holds the items, so guesses may get better. */

import type { Split } from "../puzzle/glossary";
import { MAX_ENTRIES } from "../puzzle/limits";
import { firstMatches } from "./entry";
import { readClues } from "./split/clues";
import { guess, wordsAdvice } from "./split/guess";
import { linesOf } from "./split/lines";
import { commaItems, lineItems } from "./split/pieces";
import type { Reading } from "./split/reading";

/** Letters and spaces on one line: the commonest list, with nothing to guess. */
const BARE_WORDS = /^[A-Za-z ]*\n?$/;

function readWords(text: string): Reading {
  const items = firstMatches(text, /[^ \t\n]+/g, MAX_ENTRIES + 1).map((word) => ({ word }));
  return { items, split: "words", notes: [] };
}

/** `text` is tidy. A list with too many items comes back with more than the limit, but not with all of them. */
export function splitText(text: string, split: Split | "auto"): Reading {
  if (split === "words" || (split === "auto" && BARE_WORDS.test(text))) return readWords(text);
  const lines = linesOf(text);
  if (split === "clues") return readClues(lines);
  if (split === "lines") return { items: lineItems(lines), split, notes: [] };
  if (split === "commas") return { ...commaItems(lines), split };
  return guess(text, lines) ?? { ...readWords(text), notes: wordsAdvice(text, lines) };
}
