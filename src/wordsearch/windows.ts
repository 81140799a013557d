import { AXIS_COUNT, cellOf, type Lines, wayOf } from "./lines";
import { type Codes, fitsLine } from "./task";
import { SIEVE_LETTERS } from "./tuning";

const WINDOW_BITS = 32;
/** Codes that are equal in their low bits share a mask. That only lets a few more slots through the sieve. */
const CODE_MASKS = 64;

/** The groups into which `sieve` sorts slots. A clash is a wrong letter that belongs to a crossing word. */
export const Group = {
  /** Two or more letters match, with at most two clashes. */
  twoMatches: 0,
  /** One letter matches, and nothing is in the way. */
  oneMatch: 1,
  /** Only empty cells, at either end of a gap. */
  noMatch: 2,
  /** One letter matches, and something is in the way, with at most one clash. */
  oneMatchEvicting: 3,
  oneClash: 4,
  any: 5,
} as const;
export type Group = (typeof Group)[keyof typeof Group];
const GROUP_COUNT = 6;

/** Bits `from` to `to`, as far as they lie from 0 to 30. */
function bitRange(from: number, to: number): number {
  if (to < 0 || from > 30 || from > to) return 0;
  return (-1 >>> (31 - Math.min(to, 30))) & (-1 << Math.max(from, 0));
}

/**
 * The board again, as bit masks. A window is 32 cells in a row along one line, going round its end, so one shift
 * tests a letter at every start in the window at once. A long line has several windows, which overlap.
 */
export class Windows {
  readonly count: number;
  /** The slots that `collect` found. */
  readonly found: Int32Array;
  private readonly slots: Int32Array;
  private readonly axis: number[] = [];
  private readonly lineLength: number[] = [];
  private readonly offset: number[] = [];
  private readonly starts: number[] = [];
  /** A cell's bits, each `window * 32 + bit`, as a list: `firstBit[cell]`, then `nextBit`, until -1. */
  private readonly firstBit: Int32Array;
  private readonly nextBit: Int32Array;
  private readonly holding: Int32Array;
  private readonly taken: Int32Array;
  /** Cells that a word of another axis uses. */
  private readonly crossed: Int32Array;
  /** The last sieve: where in `holding` the word's letters are, forwards then backwards, and what it found. */
  private readonly columns = new Int32Array(2 * SIEVE_LETTERS);
  private readonly sides: Int32Array;
  private readonly groups: Int32Array;
  private sideCount = 0;
  private sievedLetters = 0;

  constructor(lines: Lines, axes: number, shortestLine: number, longestWord: number) {
    const reach = Math.min(longestWord, SIEVE_LETTERS);
    const startsPerWindow = WINDOW_BITS - reach;
    const usable = lines.starts.filter((slot) => axes & (1 << wayOf(slot)) && lines.lineLength[slot] >= shortestLine);
    this.count = usable.reduce((sum, slot) => sum + Math.ceil(lines.lineLength[slot] / startsPerWindow), 0);
    this.slots = new Int32Array(this.count * WINDOW_BITS);
    this.nextBit = new Int32Array(this.count * WINDOW_BITS);
    this.firstBit = new Int32Array(lines.area).fill(-1);
    this.holding = new Int32Array(this.count * CODE_MASKS);
    this.taken = new Int32Array(this.count);
    this.crossed = new Int32Array(this.count);
    this.sides = new Int32Array(this.count * 2);
    this.groups = new Int32Array(this.count * 2 * GROUP_COUNT);
    this.found = new Int32Array(lines.area * 2 * AXIS_COUNT);
    for (let first of usable) {
      const length = lines.lineLength[first];
      for (let offset = 0; offset < length; offset += startsPerWindow) {
        const starts = Math.min(startsPerWindow, length - offset);
        const base = this.axis.length * WINDOW_BITS;
        this.axis.push(wayOf(first));
        this.lineLength.push(length);
        this.offset.push(offset);
        this.starts.push(bitRange(0, starts - 1));
        for (let bit = 0, slot = first; bit < starts + reach; bit++, slot = lines.ahead[slot]) {
          this.slots[base + bit] = slot;
          this.nextBit[base + bit] = this.firstBit[cellOf(slot)];
          this.firstBit[cellOf(slot)] = base + bit;
        }
        first = this.slots[base + starts];
      }
    }
  }

  /** Records that words of these axes, or none, now use a cell that holds, or held, this code. */
  update(cell: number, code: number, axes: number): void {
    const { holding, taken, crossed, nextBit, axis } = this;
    const column = (code & (CODE_MASKS - 1)) * this.count;
    const used = axes === 0 ? 0 : -1;
    for (let at = this.firstBit[cell]; at >= 0; at = nextBit[at]) {
      const window = at >> 5;
      const bit = 1 << (at & 31);
      holding[column + window] = (holding[column + window] & ~bit) | (bit & used);
      taken[window] = (taken[window] & ~bit) | (bit & used);
      crossed[window] = (crossed[window] & ~bit) | (axes & ~(1 << axis[window]) ? bit : 0);
    }
  }

  /**
   * Sorts a word's slots into groups by its first letters, and returns how many masks it read. `straight` and
   * `wrapping` have a bit for each way in which the word may lie within its line, or pass the end.
   */
  sieve(word: Codes, straight: number, wrapping: number): number {
    const { count, columns } = this;
    const letters = Math.min(word.length, SIEVE_LETTERS);
    for (let index = 0; index < letters; index++) {
      columns[index] = columns[2 * letters - 1 - index] = (word[index] & (CODE_MASKS - 1)) * count;
    }
    this.sievedLetters = letters;
    this.sideCount = 0;
    for (let window = 0; window < count; window++) {
      const length = this.lineLength[window];
      if (length < word.length && !(wrapping && fitsLine(word, length))) continue;
      for (let backwards = 0; backwards < 2; backwards++) {
        const way = 1 << (this.axis[window] + backwards * AXIS_COUNT);
        let starts = this.starts[window];
        if (!(straight & wrapping & way)) {
          if (!((straight | wrapping) & way)) continue;
          const firstStraight = backwards * (word.length - letters) - this.offset[window];
          const within = bitRange(firstStraight, firstStraight + length - word.length);
          starts &= straight & way ? within : ~within;
        }
        this.sieveSide(window, backwards, starts);
      }
    }
    return this.sideCount * letters;
  }

  /** A side is a window read one way. `clash2` has a bit for each start with two or more clashes, and so on. */
  private sieveSide(window: number, backwards: number, starts: number): void {
    const { holding, columns, groups, sievedLetters } = this;
    let taken = this.taken[window];
    let crossed = this.crossed[window];
    let obstructed = 0;
    let clash1 = 0;
    let clash2 = 0;
    let clash3 = 0;
    let match1 = 0;
    let match2 = 0;
    for (let shift = 0; shift < sievedLetters; shift++, taken >>= 1, crossed >>= 1) {
      const same = holding[columns[backwards * sievedLetters + shift] + window] >> shift;
      const clash = crossed & ~same;
      obstructed |= taken & ~same;
      clash3 |= clash2 & clash;
      clash2 |= clash1 & clash;
      clash1 |= clash;
      match2 |= match1 & same;
      match1 |= same;
    }
    const gap = starts & ~obstructed & ~match1;
    const single = starts & match1 & ~match2;
    const at = this.sideCount * GROUP_COUNT;
    groups[at + Group.twoMatches] = starts & match2 & ~clash3;
    groups[at + Group.oneMatch] = single & ~obstructed;
    groups[at + Group.noMatch] = gap & ~((gap << 1) & (gap >> 1));
    groups[at + Group.oneMatchEvicting] = single & obstructed & ~clash2;
    groups[at + Group.oneClash] = starts & ~clash2;
    groups[at + Group.any] = starts;
    this.sides[this.sideCount++] = window * 2 + backwards;
  }

  /** Puts one group of the last sieve's slots into `found`, and returns how many they are. */
  collect(group: Group): number {
    const { groups, slots, found } = this;
    let total = 0;
    for (let index = 0; index < this.sideCount; index++) {
      let starts = groups[index * GROUP_COUNT + group];
      if (starts === 0) continue;
      const side = this.sides[index];
      // A word that runs backwards starts at the far end of the cells that were tested.
      const backwards = side & 1;
      const base = (side >> 1) * WINDOW_BITS + backwards * (this.sievedLetters - 1);
      for (; starts !== 0; starts &= starts - 1) {
        found[total++] = slots[base + 31 - Math.clz32(starts & -starts)] + backwards * AXIS_COUNT;
      }
    }
    return total;
  }
}
