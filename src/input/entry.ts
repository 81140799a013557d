/** One item of a list, and the limits that it is held to. Frozen with engine 1. */
import { splitGraphemes } from "unicode-segmenter/grapheme";
import { MAX_CLUE_CHARACTERS, MAX_ENTRIES, MAX_ENTRY_CELLS } from "../puzzle/limits";
import { PuzzleError } from "../puzzle/puzzle-error";
import { longerThan, oneLine, quoted, visible } from "./characters";
import { type Spelling, toCells } from "./letters";

/** A word as the list gave it, before it has cells. */
export interface Item {
  word: string;
  clue?: string;
}

/** In UTF-16 units. The longest emoji has 15; normalising a pile of marks takes quadratic time. */
const MAX_CELL_UNITS = 32;

/** A number as messages write it: 10,000. */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Stops at `limit`, so that megabytes of tiny words cost no more than a list just too long. */
export function firstMatches(text: string, pattern: RegExp, limit: number): string[] {
  const found: string[] = [];
  for (const [match] of text.matchAll(pattern)) if (found.push(match) === limit) break;
  return found;
}

export function tooManyEntries(): PuzzleError {
  const message = `The list is too long: a puzzle may have at most ${figure(MAX_ENTRIES)} entries. Divide it into several puzzles.`;
  return new PuzzleError("invalid-field", "words", message);
}

function tooLong(word: string, field: string): PuzzleError {
  const message = `${quoted(word)} is too long: an entry may have at most ${MAX_ENTRY_CELLS} letters. Shorten it, or check how the list is split.`;
  return new PuzzleError("invalid-field", field, message);
}

function refusePiledMarks(word: string, field: string): void {
  let clusters = 0;
  for (const cluster of splitGraphemes(word)) {
    // Twice the limit leaves room for the spaces and hyphens that take no cell.
    if (++clusters > 2 * MAX_ENTRY_CELLS) throw tooLong(word, field);
    if (cluster.length > MAX_CELL_UNITS) {
      const message = `${quoted(word)} piles more marks on one letter than a cell can hold (${MAX_CELL_UNITS} characters). Type it again.`;
      throw new PuzzleError("invalid-field", field, message);
    }
  }
}

/** Composing can turn a letter into one that a joiner does nothing for, so it goes on until nothing changes. */
function composed(line: string): string {
  const next = line.normalize("NFC");
  return next === line ? line : composed(visible(next));
}

/** Tidy text as an entry's word. Doing this twice changes nothing more. */
export function normalWord(typed: string, field: string): string {
  if (typed.length <= MAX_ENTRY_CELLS && /^[!-~]*$/.test(typed)) return typed;
  const line = oneLine(typed);
  refusePiledMarks(line, field);
  const word = composed(line);
  if (word !== line) refusePiledMarks(word, field);
  return word;
}

export function normalClue(typed: string, word: string): string {
  const line = oneLine(typed);
  // Composing accents shortens a text, but not to under a third.
  const clue = longerThan(line, 3 * MAX_CLUE_CHARACTERS) ? line : composed(line);
  if (!longerThan(clue, MAX_CLUE_CHARACTERS)) return clue;
  const message = `The clue for ${quoted(word)} is too long: a clue may have at most ${MAX_CLUE_CHARACTERS} characters.`;
  throw new PuzzleError("invalid-field", "words", message);
}

export function checkedCells(word: string, spelling: Spelling, everyCharacter: boolean, field: string): string[] {
  const cells = toCells(word, spelling, everyCharacter);
  if (cells.length > MAX_ENTRY_CELLS) throw tooLong(word, field);
  return cells;
}
