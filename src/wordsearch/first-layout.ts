import { Attempt } from "./attempt";
import { Board } from "./board";
import type { Search } from "./search";
import { areaOf, pickSize, Sizes } from "./sizes";
import { stagesOf } from "./stages";
import { type Demands, type Layout, lettersIn, type Screening, type Task } from "./task";
import * as tuning from "./tuning";

function startingArea({ words, fill }: Task): number {
  const letters = lettersIn(words);
  if (fill) return Math.ceil((letters * tuning.SCATTERED_OWN_PERCENT) / fill);
  return Math.ceil((letters * tuning.firstAreaPercent(letters, words.length)) / 100);
}

/** Why a stage ended without a layout. */
interface Setback {
  /** The words fitted, but never fairly. */
  unfair: boolean;
  /** It ran out of work, or of hope, rather than of sizes to try. */
  costly: boolean;
  area: number;
}

/** Tries ever larger grids under one stage's demands, from `area` on. */
function grow(search: Search, demands: Demands, area: number, work: number): Layout | Setback {
  const { task, random, meter } = search;
  const sizes = new Sizes(task, demands);
  const letters = lettersIn(task.words);
  const patience = task.words.length * tuning.FIRST_MOVES_PER_WORD + tuning.SPARE_MOVES;
  const oblong = task.fill || search.style.axisOrder.length > 0 ? tuning.FILL_OBLONG_PERMILLE : tuning.OBLONG_PERMILLE;
  let leastShortfall = letters;
  const stop = meter.spent + work;
  const setback = { unfair: false, costly: false, area };
  for (let tries = 0, aim = area; tries < tuning.TRIES_PER_STAGE && !setback.costly; tries++) {
    const near = sizes.around(aim, task.fill ? tuning.FILL_MARGIN_PERCENT : tuning.AREA_MARGIN_PERCENT);
    if (near.length === 0) break;
    const size = pickSize(near, aim, oblong, tuning.blurPermille(tries), random);
    const before = meter.spent;
    meter.spent += areaOf(size) * tuning.BOARD_WORK;
    const attempt = new Attempt(search, demands, new Board(task, size));
    const layout = attempt.run(patience, before + tuning.ATTEMPT_WORK_LIMIT);
    if (layout) return layout;

    const { shortfall, hasFitted } = attempt;
    // The dearer an attempt is, the fewer there can be, so the faster the grid must grow.
    const haste = Math.floor((tuning.COSTLY_GROWTH_PERCENT * (meter.spent - before)) / work);
    const growth = haste + tuning.growthPercent(shortfall, letters) * (hasFitted ? tuning.UNFAIR_GROWTH_FACTOR : 1);
    aim = Math.min(Math.ceil((areaOf(size) * (100 + growth)) / 100), letters * tuning.MOST_AREA_PER_LETTER);
    leastShortfall = Math.min(leastShortfall, shortfall);
    const isFarOff =
      tries >= search.style.luckyTries &&
      leastShortfall > tuning.HOPELESS_LETTERS + (letters * tuning.HOPELESS_PERCENT) / 100;
    const canGrow = (): boolean => sizes.between(aim, 2 * aim).length > 0;
    setback.unfair ||= hasFitted;
    setback.costly = meter.spent >= stop || (isFarOff && !canGrow());
    setback.area = aim;
  }
  return setback;
}

/** The first layout found, under the strictest demands that could be met. */
export function firstLayout(search: Search): { layout: Layout; demands: Demands } | undefined {
  const { task, meter } = search;
  const screenings: Screening[] = task.expert ? ["all", "none"] : ["all", "blocked", "none"];
  const workLeft = (): number => Math.max(tuning.LEAST_STAGE_WORK, tuning.FIRST_STAGE_WORK - meter.spent / 2);
  for (const screening of screenings) {
    let hasFitted = false;
    let last: Setback | undefined;
    for (const demands of stagesOf(task, screening)) {
      // A thin grid helps a few words that are too long for a compact one, never a list that is hard to pack.
      if (last?.costly && demands.thin && task.rows === undefined && task.cols === undefined) continue;
      const outcome = grow(search, demands, last?.costly ? last.area : startingArea(task), workLeft());
      if ("slots" in outcome) return { layout: outcome, demands };
      last = outcome;
      hasFitted ||= outcome.unfair;
      // The content ratio forces words together, but the other quotas do nothing to make a grid unfair.
      if (outcome.unfair && !demands.contentRatio) break;
    }
    // Only a word that lies within another can gain room from less screening.
    if (!hasFitted && (task.expert || screening === "blocked")) return;
  }
}
