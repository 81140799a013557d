import { isInside, lineThrough, STEPS, wordsearchPath } from "../../puzzle/geometry";
import { DIRECTIONS, type Direction, type Position, type Wordsearch } from "../../puzzle/glossary";
import { byId } from "../elements";
import { ARROWS, type Board, isSame } from "./board";
import type { Report } from "./game";
import { wordOutline } from "./word-outline";

interface Stroke {
  direction: Direction;
  path: Position[];
  /** The last cell before the edge, where a finger that overshot meant to stop. */
  stop: Position;
  reachesEdge: boolean;
}

interface Selector {
  puzzle: Wordsearch;
  board: Board;
  /** Where the selection is drawn while it is made. */
  layer: SVGSVGElement;
  /** Marks the word with these two ends, and says whether there is one. */
  claim(first: Position, last: Position): boolean;
  report: Report;
}

/** How far a pointer moves, in cells, before its press is a drag. */
const DRAG_DISTANCE = 0.6;

/** The straight stroke from a cell that comes nearest to a point. Past the edge it wraps, where words do. */
function strokeTowards(puzzle: Wordsearch, from: Position, to: Position): Stroke {
  const [rise, run] = [from.row - to.row, to.col - from.col];
  // DIRECTIONS go anticlockwise from the east.
  const direction = DIRECTIONS[(Math.round(Math.atan2(rise, run) / (Math.PI / 4)) + 8) % 8];
  const [down, right] = STEPS[direction];
  const steps = Math.round((run * right - rise * down) / (down * down + right * right));
  const placement = { ...from, direction };
  const { behind, length } = lineThrough(puzzle, placement);
  const ahead = length - behind - 1;
  const inside = Math.min(steps, ahead);
  const path = wordsearchPath(puzzle, placement, (puzzle.wrap ? steps : inside) + 1);
  return { direction, path, stop: path[inside], reachesEdge: steps >= ahead };
}

function inLine(a: Position, b: Position): boolean {
  const [down, across] = [Math.abs(a.row - b.row), Math.abs(a.col - b.col)];
  return down === 0 || across === 0 || down === across;
}

function keyTarget(
  { key }: KeyboardEvent,
  { row, col }: Position,
  { rows, cols, rtl }: Wordsearch,
): Position | undefined {
  const step = ARROWS[key];
  if (step) return { row: row + step[0], col: col + step[1] };
  if (key === "Home" || key === "End") return { row, col: (key === "Home") === rtl ? cols - 1 : 0 };
  if (key === "PageUp" || key === "PageDown") return { row: key === "PageUp" ? 0 : rows - 1, col };
}

/** Turns drags, taps and keys into claims of a word's two ends. Returns a way to let go of a selection half made. */
export function listenForSelections({ puzzle, board, layer, claim, report }: Selector): () => void {
  const grid = byId("grid");
  let cursor: Position = { row: 0, col: puzzle.rtl ? puzzle.cols - 1 : 0 };
  /** A first letter that waits for its last. */
  let anchor: Position | undefined;
  let press: { from: Position; stroke?: Stroke } | undefined;
  let wasDrag = false;

  function preview(stroke?: Pick<Stroke, "path" | "direction">): void {
    const shown = stroke ?? (anchor && { path: [anchor], direction: "E" as const });
    layer.replaceChildren(...(shown ? [wordOutline(shown.path, shown.direction, "selecting")] : []));
  }

  function previewTo(at: Position | undefined): void {
    preview(anchor && at && inLine(anchor, at) ? strokeTowards(puzzle, anchor, at) : undefined);
  }

  function setAnchor(at?: Position): void {
    if (anchor) board.cell(anchor).ariaSelected = null;
    anchor = at;
    if (anchor) board.cell(anchor).ariaSelected = "true";
    preview();
  }

  function moveCursor(to: Position): void {
    const old = board.cell(cursor);
    cursor = to;
    board.cell(to).tabIndex = 0;
    board.cell(to).focus({ preventScroll: true });
    if (old !== board.cell(to)) old.removeAttribute("tabindex");
  }

  function pick(at: Position): void {
    const first = anchor;
    if (!first || !inLine(first, at)) {
      setAnchor(at);
      report("Now choose the word’s last letter.");
      return;
    }
    setAnchor();
    if (!claim(first, at)) report(isSame(first, at) ? "" : "That is not one of the words.");
  }

  function finishDrag(from: Position, { path, stop, reachesEdge }: Stroke): void {
    const earlier = anchor;
    const last = path[path.length - 1];
    setAnchor();
    // The third is a wrapped word traced in two strokes, one each side of the edge.
    if (claim(from, last) || claim(from, stop) || (earlier && claim(earlier, last))) return;
    const mayGoOn = puzzle.wrap && reachesEdge;
    if (mayGoOn) setAnchor(from);
    report(mayGoOn ? "No word yet. If it wraps, choose its last letter." : "That is not one of the words.");
  }

  grid.addEventListener("pointerdown", (event) => {
    const from = board.positionOf(event);
    press = from && event.isPrimary && event.button === 0 ? { from } : undefined;
    wasDrag = false;
  });
  // On the window, since a drag may leave the grid with its very first move.
  addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    if (!press || event.buttons === 0) return previewTo(board.positionOf(event));
    const point = board.pointOf(event);
    if (!press.stroke && Math.hypot(point.row - press.from.row, point.col - press.from.col) < DRAG_DISTANCE) return;
    press.stroke = strokeTowards(puzzle, press.from, point);
    preview(press.stroke);
  });
  addEventListener("pointerup", () => {
    const { from, stroke } = press ?? {};
    press = undefined;
    if (!from || !stroke) return;
    wasDrag = true;
    if (stroke.path.length > 1) finishDrag(from, stroke);
    else pick(from);
  });
  // Chromium takes a quick drag for a fling even where nothing may scroll, and spends the next tap on stopping it.
  grid.addEventListener("touchmove", (event) => {
    const scrolls = byId("frame").classList.contains("panning") && !isSame(press?.from, anchor);
    if (!scrolls && event.touches.length === 1 && event.cancelable) event.preventDefault();
  });
  addEventListener("pointercancel", () => {
    press = undefined;
    preview();
  });
  // A tap is a click, since that is all that some screen readers and switches send.
  grid.addEventListener("click", (event) => {
    const at = board.positionOf(event);
    if (at && !wasDrag) {
      moveCursor(at);
      pick(at);
    }
    wasDrag = false;
  });
  grid.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const target = keyTarget(event, cursor, puzzle);
    if (target) {
      // Going round the edge follows a wrapped word, and shortens the way across a large grid.
      const round = { row: (target.row + puzzle.rows) % puzzle.rows, col: (target.col + puzzle.cols) % puzzle.cols };
      if (puzzle.wrap || isInside(puzzle, target)) moveCursor(round);
      board.panTo(cursor);
      board.cell(cursor).scrollIntoView({ block: "nearest", inline: "nearest" });
      previewTo(cursor);
    } else if (event.key === "Enter" || event.key === " ") pick(cursor);
    else if (event.key === "Escape") {
      setAnchor();
      report("");
    } else return;
    event.preventDefault();
  });

  board.cell(cursor).tabIndex = 0;
  board.panTo(cursor);
  return () => setAnchor();
}
