import type { Effort, Progress, Random } from "../puzzle/glossary";
import { MAX_SIDE } from "../puzzle/limits";
import { largestGroup } from "./group";
import { centred, type Layout, type Letters, trimmed } from "./layout";
import { Lexicon } from "./lexicon";
import { searchList } from "./list-search";
import { searchPool } from "./pool-search";

export interface CrosswordOptions {
  /** A list is to be placed whole, in a small grid. A pool is to fill a grid, with any of its words. */
  source: "list" | "pool";
  effort: Effort;
  rows?: number;
  cols?: number;
}

/** One piece of two or more words, or nothing when no two words can cross within the sides given. */
export function layOut(
  words: readonly Letters[],
  options: CrosswordOptions,
  random: Random,
  onProgress: Progress = () => {},
): Layout | undefined {
  const limit = { rows: options.rows ?? MAX_SIDE, cols: options.cols ?? MAX_SIDE };
  const group = largestGroup(words, limit);
  if (group.length === 0) return undefined;
  const lexicon = new Lexicon(group.map((word) => words[word]));
  const found =
    options.source === "list"
      ? searchList(lexicon, options, options.effort, random, onProgress)
      : trimmed(searchPool(lexicon, limit, options.effort, random, onProgress), lexicon.words);
  const layout = centred(found, { rows: options.rows ?? found.rows, cols: options.cols ?? found.cols });
  onProgress(1);
  return { ...layout, spots: layout.spots.map((spot) => ({ ...spot, word: group[spot.word] })) };
}
