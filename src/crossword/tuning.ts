export const LIST = {
  baseSteps: 120_000,
  stepsALetter: 1000,
  bestSteps: 55_000_000,
  bestStepsAWordCubed: 25_000,
  cellsPerCent: 205,
  draftCellsPerCent: 260,
  widthPerCent: 170,
  growPatience: 300,
  draftPatience: 60,
  patience: 35,
  bestPatience: 120,
  freshPerCent: 45,
  polishPerCent: 4,
  crowdedPerCent: 70,
  crowdedHeat: 80,
  hop: 50,
  thickeningPerCent: 50,
  addingPerCent: 40,
  mostWidenings: 6,
  wideningPerCent: 8,
  mostExtraRows: 2,
};
export interface Aim {
  heat: number;
  word: number;
  letter: number;
  piece: number;
  row: number;
}
export const FIT_ALL: Aim = { heat: 115, word: 17, letter: 29, piece: 235, row: 0 };
export const SPAN_ALL_ROWS: Aim = { heat: 115, word: 300, letter: 29, piece: 500, row: 150 };
export const CROSS_MORE: Aim = { heat: 25, word: 600, letter: 0, piece: 800, row: 0 };
export const PACK = {
  crossing: 86,
  snugEnd: 50,
  lostCrossing: 79,
  secondCrossing: 22,
  joining: 208,
  noise: 90,
  impatience: 15,
  keptPerCent: 73,
  waitingPerCent: 30,
  looseRivals: 5,
  strayRivals: 9,
  evictions: 7,
  longestChain: 20,
  hopeless: 837,
  kickPerCent: 7,
  stepsABoard: 400,
  stepsAMove: 20,
  stepsToMoveWord: 6,
  x1: 0,
  x2: 0,
  x3: 0,
  x4: 0,
};
export const POOL = {
  stepsACell: 1500,
  mostStandardSteps: 10_000_000,
  bestStepsACell: 250_000,
  mostBestSteps: 60_000_000,
  heat: 30,
  bestHeat: 40,
};
export const FILL = {
  coldest: 15,
  stepsToMoveWord: 6,
  stepsARound: 30,
  stepsAGap: 4,
  fewestLifted: 2,
  moreLifted: 4,
  ruinTries: 40,
  triesARadius: 8,
  mostAdded: 20,
  reach: 14,
  crossingAppeal: 80,
  snugAppeal: 90,
  noise: 400,
};
export interface FillGoal {
  cell: number;
  word: number;
  crossing: number;
  letterAppeal: number;
}
export const MOST_CELLS: FillGoal = { cell: 100, word: 0, crossing: 0, letterAppeal: 90 };
export const MOST_WORDS: FillGoal = { cell: 0, word: 200, crossing: 2, letterAppeal: -120 };
export const PROBE = { probedLetters: 9600, overhead: 8 };
export const FIT_MOST: Aim = { heat: 115, word: 185, letter: 4, piece: 235, row: 0 };
