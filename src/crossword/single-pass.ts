import type { Random, Size } from "../puzzle/glossary";
import { Board, type Lexicon } from "./board";
import { firstPair } from "./group";
import { centred, type Layout } from "./layout";

/** The first free crossing for a word in one direction, or 0. */
export function freeSlot(board: Board, word: number, down: boolean): number {
  const { letters, start, length, letterStart } = board.lexicon;
  for (let index = 0; index < length[word]; index++) {
    const letter = letters[start[word] + index];
    for (let listed = letterStart[letter]; listed < board.anchorEnd[letter]; listed++) {
      const anchor = board.anchors[listed];
      if ((anchor & 1) !== Number(down) || board.owner[anchor] !== 0) continue;
      const slot = board.startFor(anchor, index, length[word]);
      if (slot !== 0 && board.obstacle(word, slot) === 0) return slot;
    }
  }
  return 0;
}

function passOver(board: Board, order: number[]): Layout {
  for (const word of order) {
    const slot = board.slotOf[word] === 0 && (freeSlot(board, word, true) || freeSlot(board, word, false));
    if (slot) board.place(word, slot);
  }
  return board.layout();
}

/** The classic way: shuffle, put the first word in the middle, then try each word down and, failing that, across. */
export function singlePass(lexicon: Lexicon, frame: Size, random: Random): Layout {
  const order = random.shuffled(lexicon.words.map((_, index) => index + 1));
  const length = lexicon.length[order[0]];
  const down = length > frame.cols;
  const first = {
    rows: down ? length : 1,
    cols: down ? 1 : length,
    spots: [{ word: order[0] - 1, row: 0, col: 0, down }],
  };
  const layout = passOver(Board.of(lexicon, centred(first, frame)), order);
  const pair = layout.spots.length < 2 && firstPair(lexicon.words, frame);
  return pair ? passOver(Board.of(lexicon, centred(pair, frame)), order) : layout;
}
