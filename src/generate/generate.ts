import type { SeededRequest } from "../input/request";
import { resultOfNewPuzzle } from "../output/result";
import { seedLink } from "../output/seed-link";
import type { Progress, Result } from "../puzzle/glossary";
import { makeCrossword } from "./crossword";
import { makeWordsearch } from "./wordsearch";

/** Request, words, engine, check, result. The same request always gives the same result. */
export function generate(request: SeededRequest, onProgress?: Progress): Result {
  const make = request.kind === "wordsearch" ? makeWordsearch : makeCrossword;
  const { puzzle, words, ...origin } = make(request, onProgress);
  return resultOfNewPuzzle(puzzle, origin, seedLink(puzzle, words, origin.split, request));
}
