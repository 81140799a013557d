import type { Direction, Position, Wordsearch } from "../../puzzle/glossary";
import { upperCell } from "../../puzzle/letter-case";
import { byId, create } from "../elements";
import { drawBoard } from "./board";
import { counted, type Game, type Report } from "./game";
import { savedGivenUp, savedList } from "./saved-progress";
import { listenForSelections } from "./selection";
import { copiesBetween, type Find, isTrueCopy, pathOf } from "./word-hunt";
import { hueOf, outlineLayer, wordOutline } from "./word-outline";

interface Found extends Find {
  revealed?: boolean;
}

const WAYS: Record<Direction, string> = {
  E: "right",
  NE: "up and right",
  N: "up",
  NW: "up and left",
  W: "left",
  SW: "down and left",
  S: "down",
  SE: "down and right",
};

/** Counted as a reader would: from 1, and from the right in a right-to-left grid. */
function placeName({ rtl, cols }: Wordsearch, { row, col }: Position): string {
  return `row ${row + 1}, column ${rtl ? `${cols - col} from the right` : col + 1}`;
}

/** The marks keep a right-to-left word from reordering the English around it. */
function quoted(word: string): string {
  return `“\u2068${word}\u2069”`;
}

function drawWordList({ entries, lang, rtl }: Wordsearch, choose: (entry: number) => void): HTMLElement[] {
  const buttons = entries.map(({ word }, entry) => {
    const button = create("button", { type: "button", className: "word" }, create("bdi", { lang }, word));
    button.append(create("span", { className: "visually-hidden" }));
    button.style.setProperty("--hue", hueOf(entry));
    button.addEventListener("click", () => choose(entry));
    return button;
  });
  const items = buttons.map((button) => create("li", {}, button));
  const list = create("ul", { className: "words", dir: rtl ? "rtl" : "ltr" }, ...items);
  byId("lists").append(create("div", {}, create("h2", {}, "Words to find"), list));
  return buttons;
}

export function wordsearchGame(puzzle: Wordsearch, report: Report): Game {
  const { entries } = puzzle;
  const board = drawBoard(puzzle);
  puzzle.grid.forEach((line, row) => {
    for (const [col, cell] of line.entries()) board.cell({ row, col }).textContent = upperCell(cell, puzzle.lang);
  });
  const [foundLayer, selectingLayer] = [outlineLayer(puzzle.rows, puzzle.cols), outlineLayer(puzzle.rows, puzzle.cols)];
  byId("sheet").prepend(foundLayer, selectingLayer);
  const buttons = drawWordList(puzzle, choose);
  const letGo = listenForSelections({ puzzle, board, layer: selectingLayer, claim, report });

  const found = new Map<number, Found>();
  let givenUp = false;
  /** The word that Hint and Reveal are about, or that is picked out in the grid once it is found. */
  let chosen: number | undefined;
  let hints = 0;

  const keyCopy = (entry: number): Find => {
    const { row, col, direction } = entries[entry];
    return { entry, row, col, direction };
  };
  const missing = (): number[] => [...entries.keys()].filter((entry) => !found.has(entry));

  function setChosen(entry?: number): void {
    if (entry !== chosen) hints = 0;
    chosen = entry;
  }

  function chooseMissing(): number {
    const entry = chosen === undefined || found.has(chosen) ? missing()[0] : chosen;
    setChosen(entry);
    return entry;
  }

  function whereIs(find: Find): string {
    const { word, cells } = entries[find.entry];
    const way = cells.length > 1 ? ` and runs ${WAYS[find.direction]}` : "";
    return `${quoted(word)} starts at ${placeName(puzzle, find)}${way}.`;
  }

  function choose(entry: number): void {
    setChosen(entry === chosen ? undefined : entry);
    const find = found.get(entry);
    if (chosen === undefined) report("");
    else if (!find) report(`Hint and Reveal will help with ${quoted(entries[entry].word)}.`);
    else {
      board.panTo(find);
      report(whereIs(find));
    }
  }

  function claim(first: Position, last: Position): boolean {
    const copies = copiesBetween(puzzle, first, last);
    if (copies.length === 0) return false;
    const fresh = copies.find(({ entry }) => !found.has(entry));
    const word = quoted(entries[(fresh ?? copies[0]).entry].word);
    if (fresh) found.set(fresh.entry, fresh);
    if (chosen !== undefined && found.has(chosen)) setChosen();
    report(fresh ? `Found ${word}. ${missing().length} to go.` : `You have already found ${word}.`);
    return true;
  }

  function foundOutline(find: Found): SVGPathElement {
    const outline = wordOutline(pathOf(puzzle, find), find.direction, "found");
    outline.classList.toggle("revealed", find.revealed === true);
    outline.classList.toggle("chosen", find.entry === chosen);
    outline.style.setProperty("--hue", hueOf(find.entry));
    return outline;
  }

  function draw(): void {
    foundLayer.replaceChildren(...[...found.values()].map(foundOutline));
    foundLayer.classList.toggle("picking-out", chosen !== undefined && found.has(chosen));
    if (chosen !== undefined && hints > 0 && !found.has(chosen)) {
      const key = keyCopy(chosen);
      foundLayer.append(wordOutline(pathOf(puzzle, key).slice(0, hints), key.direction, "hinted"));
    }
    buttons.forEach((button, entry) => {
      const find = found.get(entry);
      button.classList.toggle("done", find !== undefined);
      button.classList.toggle("revealed", find?.revealed === true);
      button.ariaPressed = String(entry === chosen);
      button.children[1].textContent = find ? (find.revealed ? ", revealed" : ", found") : "";
    });
  }

  return {
    opening: "Drag along a word, or tap its first and last letters.",
    draw,
    hint(): string {
      const key = keyCopy(chooseMissing());
      hints = Math.min(hints + 1, 2);
      board.panTo(key);
      return hints > 1 ? whereIs(key) : `${quoted(entries[key.entry].word)} starts at ${placeName(puzzle, key)}.`;
    },
    check(): string {
      const left = missing();
      const wrapped = left.filter((entry) => entries[entry].wraps).length;
      const verdict = found.size > 0 ? "Every marked word is right. " : "";
      const wrapping = puzzle.wrap ? `, ${wrapped || "none"} of them wrapped` : "";
      return `${verdict}${counted(left.length, "word")} to go${wrapping}.`;
    },
    revealWord(): string {
      const key = keyCopy(chooseMissing());
      found.set(key.entry, { ...key, revealed: true });
      givenUp = entries.every((_, entry) => found.get(entry)?.revealed);
      board.panTo(key);
      return whereIs(key);
    },
    revealAll(): void {
      for (const entry of missing()) found.set(entry, { ...keyCopy(entry), revealed: true });
      givenUp = true;
      setChosen();
      letGo();
    },
    standing: () => ({
      done: found.size,
      total: entries.length,
      verb: "found",
      solved: found.size === entries.length,
      givenUp,
    }),
    saved: () => ({ found: [...found.values()], givenUp }),
    restore(saved: unknown): void {
      found.clear();
      for (const find of savedList(saved, "found") as (Found | null)[]) {
        if (find && Number.isInteger(find.entry) && isTrueCopy(puzzle, find)) found.set(find.entry, find);
      }
      givenUp = savedGivenUp(saved);
      setChosen();
      letGo();
    },
  };
}
