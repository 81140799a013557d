import { isInside } from "../../puzzle/geometry";
import type { Crossword, Position } from "../../puzzle/glossary";
import { type Letters, type Slot, slotsBySquare, squareAt } from "./slots";

/** Where the next letter goes. */
export interface Cursor {
  slot: Slot;
  index: number;
}

/** Each gives the cursor after a move, which is the same place when there is nowhere to go. */
interface Moves {
  /** To a square, keeping the direction where it can. */
  to(from: Cursor, at: Position): Cursor;
  turned(from: Cursor): Cursor;
  /** An arrow across the slot first turns into the crossing one, if any. Gaps are jumped. */
  byArrow(from: Cursor, step: readonly [number, number]): Cursor;
}

/** At the slot's first blank square, or its start when it is full. */
export function entering(slot: Slot, letters: Letters): Cursor {
  const blank = slot.squares.findIndex((square) => letters[square] === "");
  return { slot, index: Math.max(0, blank) };
}

export function movesIn(puzzle: Crossword, slots: Slot[]): Moves {
  const through = slotsBySquare(slots);

  function on(square: number, direction: Slot["entry"]["direction"]): Cursor | undefined {
    const choices = through.get(square) ?? [];
    const slot = choices.find(({ entry }) => entry.direction === direction) ?? choices.at(0);
    return slot && { slot, index: slot.squares.indexOf(square) };
  }

  return {
    to: (from, at) => on(squareAt(puzzle, at), from.slot.entry.direction) ?? from,
    turned: (from) =>
      on(from.slot.squares[from.index], from.slot.entry.direction === "down" ? "across" : "down") ?? from,
    byArrow(from: Cursor, [down, right]: readonly [number, number]): Cursor {
      const direction = down === 0 ? "across" : "down";
      const here = on(from.slot.squares[from.index], direction);
      if (here && here.slot !== from.slot) return here;
      const { row, col } = from.slot.path[from.index];
      for (let steps = 1; ; steps++) {
        const at = { row: row + steps * down, col: col + steps * right };
        if (!isInside(puzzle, at)) return from;
        const landed = on(squareAt(puzzle, at), direction);
        if (landed) return landed;
      }
    },
  };
}
