import type { Note, Puzzle, Split, Unplaced, Word } from "../puzzle/glossary";

/** A checked puzzle, and what happened on the way to it. */
export interface Made<Kind extends Puzzle> {
  puzzle: Kind;
  /** Every word as it was read, placed or not. Empty for prose. */
  words: Word[];
  split: Split | null;
  notes: Note[];
  unplaced: Unplaced[];
}
