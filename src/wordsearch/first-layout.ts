import type { Size } from "../puzzle/glossary";
import { Attempt } from "./attempt";
import { Board } from "./board";
import type { Search } from "./search";
import { areaOf, Sizes } from "./sizes";
import { stagesOf } from "./stages";
import { type Demands, type Layout, lettersIn, type Screening, type Task } from "./task";
import * as tuning from "./tuning";

function startingArea({ words, fill }: Task): number {
  return Math.ceil(
    (lettersIn(words) * (fill ? tuning.SCATTERED_OWN_PERCENT : tuning.FIRST_AREA_PERCENT)) / (fill ?? 100),
  );
}

/** The size that best joins the wanted area with a square shape. */
function squarest(sizes: Size[], area: number): Size {
  const misfit = (size: Size): number =>
    Math.abs(areaOf(size) - area) +
    (Math.abs(size.rows - size.cols) * (size.rows + size.cols)) / tuning.SQUARENESS_DIVISOR;
  return sizes.reduce((best, size) => (misfit(size) < misfit(best) ? size : best));
}

/** Tries ever larger grids under one stage's demands. "unfair": the words fitted, but never fairly. */
function grow(search: Search, demands: Demands, stop: number): Layout | "unfair" | "no-room" {
  const { task, random, meter } = search;
  const sizes = new Sizes(task, demands);
  const letters = lettersIn(task.words);
  const patience = task.words.length * tuning.FIRST_MOVES_PER_WORD + tuning.SPARE_MOVES;
  let area = startingArea(task);
  let failure: "unfair" | "no-room" = "no-room";
  for (let tries = 0; tries < tuning.TRIES_PER_STAGE && meter.spent < stop; tries++) {
    const near = sizes.around(area, task.fill ? tuning.FILL_MARGIN_PERCENT : tuning.AREA_MARGIN_PERCENT);
    if (near.length === 0) break;
    const size = task.fill ? squarest(near, area) : near[random.below(near.length)];
    meter.spent += areaOf(size) * tuning.BOARD_WORK;
    const attempt = new Attempt(search, demands, new Board(task, size));
    const layout = attempt.run(patience, Math.min(stop, meter.spent + tuning.ATTEMPT_WORK_LIMIT));
    if (layout) return layout;
    if (attempt.shortfall === 0) failure = "unfair";
    const growth =
      attempt.shortfall === 0 ? tuning.UNFAIR_GROWTH_PERCENT : tuning.growthPercent(attempt.shortfall, letters);
    area = Math.min(Math.ceil((areaOf(size) * (100 + growth)) / 100), letters * tuning.MOST_AREA_PER_LETTER);
  }
  return failure;
}

/** The first layout found, under the strictest demands that could be met. */
export function firstLayout(search: Search): { layout: Layout; demands: Demands } | undefined {
  const { task, meter } = search;
  const screenings: Screening[] = task.expert ? ["all", "none"] : ["all", "blocked", "none"];
  let stageWork = tuning.FIRST_STAGE_WORK;
  for (const screening of screenings) {
    let hasFitted = false;
    for (const demands of stagesOf(task, screening)) {
      const before = meter.spent;
      const outcome = grow(search, demands, before + stageWork);
      if (typeof outcome === "object") return { layout: outcome, demands };
      // Each stage that uses up its work leaves less for the next, which bounds their sum.
      stageWork = Math.max(tuning.LEAST_STAGE_WORK, stageWork - Math.floor((meter.spent - before) / 2));
      hasFitted ||= outcome === "unfair";
      // The content ratio forces words together, but the other quotas do nothing to make a grid unfair.
      if (outcome === "unfair" && !demands.contentRatio) break;
    }
    // Only a word that lies within another can gain room from less screening.
    if (!hasFitted && (task.expert || screening === "blocked")) return;
  }
}
