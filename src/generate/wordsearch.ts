import { blockedWords, rudeWords } from "../input/blocked";
import type { Language } from "../input/language";
import { readList } from "../input/list";
import type { SeededRequest } from "../input/request";
import { wordsearchFaults } from "../puzzle/check-wordsearch";
import { wraps } from "../puzzle/geometry";
import type { Progress, Size, Word, Wordsearch } from "../puzzle/glossary";
import { hideWords } from "../wordsearch/engine";
import type { Task } from "../wordsearch/task";
import { type Made, settingsOf } from "./made";
import { seededRandom } from "./random";
import { LEVEL_RULES } from "./wordsearch-levels";
import { wordsearchNotes } from "./wordsearch-notes";
import { noWordsearch } from "./wordsearch-refusal";

/** `symbols` holds every cell that the grid can have: a cell's code is its index there. */
function taskOf(
  request: SeededRequest,
  words: Word[],
  language: Language,
  blocked: string[][],
  symbols: string[],
): Task {
  const codeOf = new Map(symbols.map((cell, code) => [cell, code]));
  const toCodes = (cells: string[]): number[] => cells.map((cell) => codeOf.get(cell) ?? -1);
  const level = LEVEL_RULES[request.level];
  return {
    words: words.map(({ cells }) => toCodes(cells)),
    blocked: blocked.map(toCodes).filter((codes) => !codes.includes(-1)),
    alphabet: toCodes(language.alphabet),
    codeCount: symbols.length,
    directions: request.directions ?? (language.rtl ? level.rtlDirections : level.directions),
    wrap: request.wrap ?? level.wrap,
    expert: request.level === "expert",
    fill: level.fill,
    effort: request.effort,
    rows: request.rows,
    cols: request.cols,
  };
}

/** A size that a draft reached at its first try or so. A search that has that size fixed tries much harder. */
function workingSize(task: Task, seed: string): Size | undefined {
  return hideWords({ ...task, rows: undefined, cols: undefined, effort: "draft" }, seededRandom(seed));
}

/** A checked word search from a request's list. */
export function makeWordsearch(request: SeededRequest, onProgress?: Progress): Made<Wordsearch> {
  const { words, split, notes, language } = readList(request);
  const blocked = [...rudeWords(language), ...blockedWords(request.blocked, language)];
  const symbols = [...new Set([...words.flatMap(({ cells }) => cells), ...language.alphabet])];
  const task = taskOf(request, words, language, blocked, symbols);
  const hidden = hideWords(task, seededRandom(request.seed), onProgress);
  if (!hidden) throw noWordsearch(task, words, workingSize(task, request.seed));

  const { rows, cols, placements } = hidden;
  const cells = Array.from(hidden.grid, (code) => symbols[code]);
  const puzzle: Wordsearch = {
    kind: "wordsearch",
    ...settingsOf(request, language),
    level: request.level,
    directions: [...task.directions],
    wrap: task.wrap,
    rows,
    cols,
    grid: Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols)),
    entries: words.map((word, index) => ({
      ...word,
      ...placements[index],
      wraps: wraps(hidden, placements[index], word.cells.length),
    })),
  };
  const faults = wordsearchFaults(puzzle);
  if (faults.length > 0)
    throw new Error(`The word search for seed ${request.seed} breaks a rule: ${faults.join("; ")}`);
  return { puzzle, words, split, notes: [...notes, ...wordsearchNotes(puzzle, blocked, task)], unplaced: [] };
}
