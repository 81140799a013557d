import type { Result } from "../../puzzle/glossary";
import { counted } from "./counted";
import { sizeOf } from "./result-view";

function gain(before: Result, after: Result): string | undefined {
  const saved = before.rows * before.cols - after.rows * after.cols;
  const added = after.entries.length - before.entries.length;
  const filled = after.stats.wordCells - before.stats.wordCells;
  const isProse = after.split === null;
  if (isProse) return filled > 0 ? `Words fill ${counted(filled, "more cell")}.` : undefined;
  if (added > 0) return `${counted(added, "more word")} placed.`;
  if (saved > 0) return `Down from ${sizeOf(before)} to ${sizeOf(after)}: ${counted(saved, "cell")} fewer.`;
}

/** What the best search did for a puzzle. */
export function compare(before: Result, after: Result): { message: string; gained: boolean } {
  const message = gain(before, after);
  if (message) return { message, gained: true };
  const isRoomy = after.kind === "wordsearch" && (after.level === "easy" || after.level === "medium");
  const why = isRoomy ? " Easy and medium grids are roomy on purpose; hard and expert ones are packed tight." : "";
  return { message: `A longer search found no tighter grid.${why}`, gained: false };
}
