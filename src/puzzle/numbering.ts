import type { Crossword, CrosswordPlacement, Position } from "./glossary";

/** Two or more letters side by side, from one gap or edge to the next. */
export interface Run extends CrosswordPlacement {
  number: number;
  cells: string[];
}

type Grid = Crossword["grid"];

/** The letters from a position on, or none when that position is in the middle of a run. */
function runFrom(grid: Grid, { row, col }: Position, down: number, right: number): string[] {
  const cells: string[] = [];
  if (grid[row - down]?.[col - right]) return cells;
  for (;;) {
    const cell = grid[row + cells.length * down]?.[col + cells.length * right];
    if (!cell) return cells;
    cells.push(cell);
  }
}

/** Every run, numbered in reading order: from the top right when `rtl`. Of two that start together, across is first. */
export function numberedRuns(grid: Grid, rtl: boolean): Run[] {
  const runs: Run[] = [];
  let number = 0;
  grid.forEach((line, row) => {
    for (let index = 0; index < line.length; index++) {
      const col = rtl ? line.length - 1 - index : index;
      if (!line[col]) continue;
      const across = runFrom(grid, { row, col }, 0, rtl ? -1 : 1);
      const down = runFrom(grid, { row, col }, 1, 0);
      if (across.length > 1 || down.length > 1) number++;
      if (across.length > 1) runs.push({ row, col, direction: "across", number, cells: across });
      if (down.length > 1) runs.push({ row, col, direction: "down", number, cells: down });
    }
  });
  return runs;
}

/** The number in each cell's corner, or null where no entry starts. */
export function cornerNumbers({ grid, entries }: Crossword): (number | null)[][] {
  const numbers = grid.map((line) => line.map((): number | null => null));
  for (const { row, col, number } of entries) numbers[row][col] = number;
  return numbers;
}
