import type { Crossword, Position } from "../../puzzle/glossary";
import { upperCell } from "../../puzzle/letter-case";
import { byId } from "../elements";
import type { AnswerSheet } from "./answer-sheet";
import type { Board } from "./board";
import type { Cursor } from "./cursor";
import type { Slot } from "./slots";

/** Outlines and numbers the squares. Returns what shows the letters and the cursor in them. */
export function drawSquares(
  { lang }: Crossword,
  board: Board,
  slots: Slot[],
): (answers: AnswerSheet, cursor: Cursor) => void {
  const places = new Map<number, Position>();
  for (const { entry, path, squares } of slots) {
    board.cell(entry).dataset.number = String(entry.number);
    for (const [index, square] of squares.entries()) places.set(square, path[index]);
  }
  for (const at of places.values()) board.cell(at).classList.add("square");

  return (answers, { slot, index }) => {
    const marked = { wrong: [] as Position[], revealed: [] as Position[] };
    for (const [square, at] of places) {
      const text = upperCell(answers.letters[square], lang);
      if (board.cell(at).textContent !== text) board.cell(at).textContent = text;
      const mark = answers.markOf(square);
      if (mark) marked[mark].push(at);
    }
    board.mark("wrong", marked.wrong);
    board.mark("revealed", marked.revealed);
    board.mark("in-slot", slot.path);
    board.mark("current", [slot.path[index]]);
    byId("sheet").style.setProperty("--cursor-row", String(slot.path[index].row));
    byId("sheet").style.setProperty("--cursor-col", String(slot.path[index].col));
  };
}

/** For a screen reader: "letter 2 of 5, A, wrong". */
export function spokenSquare(answers: AnswerSheet, { slot, index }: Cursor): string {
  const square = slot.squares[index];
  const mark = answers.markOf(square);
  return `Letter ${index + 1} of ${slot.squares.length}, ${answers.letters[square] || "blank"}${mark ? `, ${mark}` : ""}.`;
}

/** For a screen reader: "c, blank, t". */
export function spokenLetters({ letters }: AnswerSheet, { squares }: Slot): string {
  const held = squares.map((square) => letters[square]);
  return held.some(Boolean) ? `${held.map((letter) => letter || "blank").join(", ")}.` : "Empty.";
}
