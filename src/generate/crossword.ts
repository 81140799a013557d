import { layOut } from "../crossword/engine";
import type { Layout, Letters } from "../crossword/layout";
import { whyLeftOut } from "../crossword/left-out";
import { answerLength } from "../input/letters";
import type { SeededRequest } from "../input/request";
import { crosswordFaults } from "../puzzle/check-crossword";
import { crosswordPath } from "../puzzle/geometry";
import type { Crossword, CrosswordEntry, CrosswordPlacement, Progress, Random, Word } from "../puzzle/glossary";
import { numberedRuns } from "../puzzle/numbering";
import { noCrossword, unplacedWord } from "./crossword-reasons";
import { scrambled } from "./crossword-scramble";
import { listSource, type Source, textSource } from "./crossword-source";
import { type Made, settingsOf } from "./made";
import { seededRandom } from "./random";

type Placed = Word & CrosswordPlacement;

/** Cells as the engine takes them: numbered from 1, in order of first appearance. */
function toLetters(words: Word[]): Letters[] {
  const numbers = new Map<string, number>();
  const numberOf = (cell: string): number => numbers.get(cell) ?? numbers.set(cell, numbers.size + 1).size;
  return words.map(({ cells }) => cells.map(numberOf));
}

/** In the order given, and mirrored for a script that runs leftwards. */
function placedWords({ words, language }: Source, { spots, cols }: Layout): Placed[] {
  return spots
    .toSorted((a, b) => a.word - b.word)
    .map(({ word, row, col, down }) => ({
      ...words[word],
      row,
      col: language.rtl ? cols - 1 - col : col,
      direction: down ? "down" : "across",
    }));
}

function gridOf(placed: Placed[], { rows, cols }: Layout, rtl: boolean): Crossword["grid"] {
  const grid = Array.from({ length: rows }, () => new Array<string | null>(cols).fill(null));
  for (const entry of placed) {
    crosswordPath(entry, entry.cells.length, rtl).forEach(({ row, col }, index) => {
      grid[row][col] = entry.cells[index];
    });
  }
  return grid;
}

function entriesOf(placed: Placed[], grid: Crossword["grid"], source: Source, random: Random): CrosswordEntry[] {
  const { language, clueFor, forbidden } = source;
  const numbers = new Map(numberedRuns(grid, language.rtl).map(({ row, col, number }) => [`${row} ${col}`, number]));
  const answers = new Set(placed.map(({ cells }) => cells.join("")));
  return placed.map((entry) => {
    const { word, cells, row, col, direction } = entry;
    const clue = clueFor && { clue: clueFor(entry) ?? scrambled(cells, answers, forbidden, random) };
    const number = numbers.get(`${row} ${col}`) ?? 0;
    return { word, ...clue, cells, row, col, direction, number, length: answerLength(word, language) };
  });
}

/** A checked crossword from a request's list or text. */
export function makeCrossword(request: SeededRequest, onProgress?: Progress): Made<Crossword> {
  const source = request.text === undefined ? listSource(request) : textSource(request, request.text);
  const { words, language, options, split, notes } = source;
  const letters = toLetters(words);
  const random = seededRandom(request.seed);
  const layout = layOut(letters, options, random, onProgress);
  if (!layout) throw noCrossword(words, letters, options);

  const placed = placedWords(source, layout);
  const grid = gridOf(placed, layout, language.rtl);
  const puzzle: Crossword = {
    kind: "crossword",
    ...settingsOf(request, language),
    rows: layout.rows,
    cols: layout.cols,
    grid,
    entries: entriesOf(placed, grid, source, random),
  };
  const faults = crosswordFaults(puzzle);
  if (faults.length > 0) throw new Error(`The crossword for seed ${request.seed} breaks a rule: ${faults.join("; ")}`);

  if (options.source === "pool") return { puzzle, words: [], split, notes, unplaced: [] };
  const unplaced = [...whyLeftOut(letters, layout, options, random)].map(([word, code]) =>
    unplacedWord(words[word], code, options),
  );
  return { puzzle, words, split, notes, unplaced };
}
