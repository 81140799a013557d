import type { Unplaced } from "../puzzle/glossary";
import { MAX_SIDE } from "../puzzle/limits";
import { Board, Lexicon } from "./board";
import type { CrosswordOptions } from "./engine";
import { type Layout, type Letters, trimmed } from "./layout";
import { freeSlot } from "./single-pass";

/** A grid with fewer cells than this for each letter of its list is too small, whatever else is true of a word. */
const CROWDED_CELLS_A_LETTER = 2;

/** Why each word that a layout lacks was left out, by the word's index. */
export function whyLeftOut(
  words: readonly Letters[],
  layout: Layout,
  { rows = MAX_SIDE, cols = MAX_SIDE }: CrosswordOptions,
): Map<number, Unplaced["code"]> {
  if (layout.spots.length === words.length) return new Map();
  const lexicon = new Lexicon(words);
  const board = Board.of(lexicon, trimmed(layout, words));
  const offeredLetters = new Set(board.offered);
  const isCrowded = rows * cols < CROWDED_CELLS_A_LETTER * lexicon.letters.length;
  const why = (letters: Letters, word: number): Unplaced["code"] => {
    if (letters.length < 2) return "too-short";
    if (letters.length > Math.max(rows, cols)) return "too-long";
    if (!letters.some((letter) => offeredLetters.has(letter))) return "no-shared-letter";
    const wouldStickOut = board.rows + letters.length - 1 > rows || board.cols + letters.length - 1 > cols;
    return isCrowded || (wouldStickOut && !freeSlot(board, word + 1, true)) ? "no-room" : "no-crossing";
  };
  return new Map(words.flatMap((letters, word) => (board.slotOf[word + 1] ? [] : [[word, why(letters, word)]])));
}
