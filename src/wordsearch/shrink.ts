import type { Progress, Size } from "../puzzle/glossary";
import { Attempt } from "./attempt";
import { Board } from "./board";
import type { Search } from "./search";
import { areaOf, pickSize, Sizes } from "./sizes";
import type { Demands, Layout } from "./task";
import * as tuning from "./tuning";

/** Spends `work` on attempts at smaller grids, each from an empty board, and returns the smallest layout. */
export function shrink(search: Search, demands: Demands, first: Layout, work: number, report?: Progress): Layout {
  const { task, random, meter } = search;
  const sizes = new Sizes(task, demands);
  const boards = new Map<Size, Board>();
  const start = meter.spent;
  const smallerThan = ({ size, wordCells }: Layout): Size[] => {
    const least = Math.min(wordCells, areaOf(size)) * tuning.LEAST_AREA_PERCENT;
    return sizes.between(Math.floor(least / 100) - tuning.LEAST_AREA_SLACK, areaOf(size) - 1);
  };

  function boardOf(size: Size): Board {
    const kept = boards.get(size);
    if (kept) return kept;
    if (boards.size * areaOf(size) > tuning.KEPT_BOARD_CELLS) boards.clear();
    const board = new Board(task, size);
    boards.set(size, board);
    meter.spent += areaOf(size) * tuning.BOARD_WORK;
    return board;
  }

  // While the filler is plentiful there is no need to creep down size by size.
  const leapFrom = ({ size, wordCells }: Layout): number =>
    Math.max(0, Math.floor(((areaOf(size) * 100 - wordCells * tuning.LEAP_PERCENT) * tuning.LEAP_SHARE) / 10_000));

  let best = first;
  let smaller = smallerThan(best);
  let leap = leapFrom(best);
  let failures = 0;
  while (smaller.length > 0 && meter.spent < start + work) {
    const aim = areaOf(best.size) - Math.max(leap, (areaOf(best.size) * tuning.LEAST_STEP_PERMILLE) / 1000);
    const size = pickSize(smaller, aim, tuning.OBLONG_PERMILLE, tuning.blurPermille(failures), random);
    const patience = task.words.length * tuning.movesPerWord(failures) + tuning.SPARE_MOVES;
    const layout = new Attempt(search, demands, boardOf(size)).run(
      patience,
      Math.min(start + work, meter.spent + work / 2),
    );
    if (layout) {
      best = layout;
      smaller = smallerThan(best);
      leap = leapFrom(best);
      failures = 0;
      boards.clear();
    } else if (leap > 0) leap >>= 1;
    else failures++;
    report?.(Math.min(1, (meter.spent - start) / work));
  }
  return best;
}
