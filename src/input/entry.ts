/** A list's items, and how many it may have. The form's word count loads this, so it imports no tables. */
import { MAX_ENTRIES } from "../puzzle/limits";
import { PuzzleError } from "../puzzle/puzzle-error";

/** A word as the list gave it, before it has cells. */
export interface Item {
  word: string;
  clue?: string;
}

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
