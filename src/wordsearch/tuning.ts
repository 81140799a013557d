export const MOST_PRICED = 200;
export const STRETCHES_PER_PART = 400;
export const TWO_MATCHES_MARGIN = 0;
export const ONE_CLASH_MARGIN = 1500;
export const HOPELESS_PERCENT = 8;
export const HOPELESS_LETTERS = 100;
export const COSTLY_GROWTH_PERCENT = 40;
export const ONE_IN_AT_MOST = 4;
export const CELL_COST = 80;
export const RARITY_COST = 30;
export const OPEN_SIDE_COST = 1;
export const SHARED_CELL_COST = 56;
export const UNWANTED_WAY_COST = 160;
export const ONE_MATCH_MARGIN = 40;
export const NO_MATCH_MARGIN = 140;
export const EVICTING_MARGIN = 140;
export const WEIGHT_BASE = -180;
export const WEIGHT_PER_LETTER = 56;
const EW = 14;
const BLOCK_LENGTH = 16;
export interface Style {
  lineCellCost: number;
  evictionWeight: number;
  leastPatience: number;
  luckyTries: number;
  axisOrder: number[];
}
export function styleFor(letters: number, words: number): Style {
  const length = Math.floor(letters / words);
  return length < BLOCK_LENGTH
    ? { lineCellCost: 2, evictionWeight: EW, leastPatience: 12, luckyTries: 1, axisOrder: [] }
    : {
        lineCellCost: -5,
        evictionWeight: 24 * length,
        leastPatience: 12 + 2 * words,
        luckyTries: 12,
        axisOrder: [1, 2, 3, 0],
      };
}
export const BAN_CHOICES = 3;
export const BAN_JITTER = 5;
export const UNFAIR_BAN_CHOICES = 20;
export const SCATTER_TRIES = 400;
export const SCATTER_TRIES_PER_WAY = 60;
export const SCATTER_AREA_PERCENT = 250;
export const SCATTERED_OWN_PERCENT = 96;
const FA = 83;
export const firstAreaPercent = (letters: number, words: number): number => FA + Math.round((2 * letters) / words);
export const OBLONG_PERMILLE = 20;
export const HOP_PERMILLE = 10;
export const HOP_MAX = 6;
export const LEAP_SHARE = 75;
export const FILL_OBLONG_PERMILLE = 250;
export const FIRST_MOVES_PER_WORD = 2;
export const SPARE_MOVES = 20;
export const TRIES_PER_STAGE = 60;
export const FILL_MARGIN_PERCENT = 10;
export const AREA_MARGIN_PERCENT = 2;
export const UNFAIR_GROWTH_FACTOR = 2;
export const MENDING_ROUNDS = 4;
export const growthPercent = (shortfall: number, letters: number): number => 2 + Math.ceil((100 * shortfall) / letters);
export const MOST_AREA_PER_LETTER = 12;
export const LEAST_AREA_PERCENT = 90;
export const LEAST_AREA_SLACK = 6;
export const KEPT_BOARD_CELLS = 20000;
export const LEAP_PERCENT = 106;
export const LEAST_STEP_PERMILLE = 10;
const RUN0 = 4;
const RUN_STEP = 10;
const RUN_MAX = 40;
export const movesPerWord = (failures: number): number =>
  Math.min(RUN_MAX, RUN0 + Math.floor((failures * RUN_STEP) / 10));
export const ONE_IN_FROM_WORDS = 3;
export const PRICING_WORK = 12;
export const CHOICE_WORK = 300;
export const SCREEN_WORK = 5;
export const BOARD_WORK = 60;
export const ATTEMPT_WORK_LIMIT = 40_000_000;
export const FIRST_STAGE_WORK = 130_000_000;
export const LEAST_STAGE_WORK = 30_000_000;
export const FILLER_WORK_LIMIT = 60_000_000;
const STD_BASE = 1_000_000;
const STD_PER = 6000;
export const standardWork = (letters: number): number => STD_BASE + STD_PER * letters;
const BEST = 400_000_000;
export const bestWork = (letters: number): number => Math.min(BEST, letters * 4_000_000);
export const blurPermille = (failures: number): number => HOP_PERMILLE * (1 + Math.min(failures, HOP_MAX));
