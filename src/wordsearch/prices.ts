import { countsOf, lettersIn, type Task } from "./task";
import { CELL_COST, RARITY_COST, WEIGHT_BASE, WEIGHT_PER_LETTER } from "./tuning";

/** What a list's letters and words cost, before any is placed. */
export interface Prices {
  /** By code, for a cell that is not shared. A common letter is cheaper, since a later word may yet cross it. */
  cell: Int32Array;
  /** By word, for a place where it shares nothing. */
  unshared: Int32Array;
  startingWeight: Int32Array;
}

export function pricesOf(task: Task): Prices {
  const { words } = task;
  const counts = countsOf(task);
  // How common the letter in a typical cell is.
  const typical = counts.reduce((sum, count) => sum + count * count, 0) / lettersIn(words);
  const cell = counts.map((count) => CELL_COST + Math.round(RARITY_COST * Math.max(-1, 1 - count / typical)));
  return {
    cell,
    unshared: Int32Array.from(words, (word) => word.reduce((sum, code) => sum + cell[code], 0)),
    startingWeight: Int32Array.from(words, ({ length }) => Math.max(length, WEIGHT_BASE + WEIGHT_PER_LETTER * length)),
  };
}
