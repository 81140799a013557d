import { readList } from "../../src/input/list";
import { parseRequest } from "../../src/input/request";
import { PuzzleError } from "../../src/puzzle/puzzle-error";

export const read = (words, options = {}) => readList(parseRequest({ words, ...options }));

/** The entries as "word" or "word=clue", between bars. */
export const shown = (list) => list.words.map(({ word, clue }) => (clue ? `${word}=${clue}` : word)).join("|");

export const codes = (list) => list.notes.map(({ code }) => code);

export function refusal(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
  throw new Error("It was not refused.");
}
