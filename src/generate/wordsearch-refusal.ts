import { longestLine } from "../puzzle/geometry";
import type { Size, Word } from "../puzzle/glossary";
import { MAX_SIDE } from "../puzzle/limits";
import { PuzzleError } from "../puzzle/puzzle-error";
import { shortestLine, type Task } from "../wordsearch/task";
import { sidesAsked } from "./sides-asked";

/** Why counting shows that the words cannot fit, if it does. */
function impossibility(task: Task, words: Word[]): string | undefined {
  const size = { rows: task.rows ?? MAX_SIDE, cols: task.cols ?? MAX_SIDE };
  const lines = task.words.map((codes) => shortestLine(codes, task.wrap));
  const needed = Math.max(...lines);
  if (task.directions.every((direction) => longestLine(size, direction) < needed)) {
    const { word, cells } = words[lines.indexOf(needed)];
    return `"${word}" does not fit in ${sidesAsked(task)}: its ${cells.length} letters need a side of ${needed}.`;
  }
  const symbols = new Set(task.words.flat()).size;
  if (symbols > size.rows * size.cols) {
    return `The words do not fit in ${sidesAsked(task)}: they use ${symbols} different letters.`;
  }
}

/** `working` is a size in which the same words were hidden. */
export function noWordsearch(task: Task, words: Word[], working: Size | undefined): PuzzleError {
  const reason = impossibility(task, words);
  const cause = reason ?? `No way was found to fit all ${words.length} words in ${sidesAsked(task)}.`;
  const advice = working
    ? `${working.rows} x ${working.cols} works: set rows to ${working.rows} and cols to ${working.cols}, or leave both empty.`
    : "Use fewer or shorter words, or more directions.";
  const field = task.rows !== undefined ? "rows" : task.cols !== undefined ? "cols" : "words";
  return new PuzzleError(reason ? "impossible" : "gave-up", field, `${cause} ${advice}`);
}
