/** Lists with clues: whether a text is one, and which of its lines are entries. */
import type { Note } from "../../puzzle/glossary";
import { oneLine, quoted } from "../characters";
import type { Item } from "../entry";
import { type Columns, columnsOf } from "./columns";
import type { Line } from "./lines";
import { type Reading, share, skipped, skippedHeading, unwrapped, withoutTrailing, wordCount } from "./reading";
import { cutAt, tableOf } from "./table";

type Pair = Required<Item>;

/** A line of more words than this, with no clue, is an instruction or a broken line rather than an answer. */
const MOST_WORDS_AN_ANSWER = 5;
const UNSPACED = /[\u0e00-\u0eff\u3040-\u9fff]/;

const pairsOf = (items: Item[]): Pair[] => items.filter((item): item is Pair => Boolean(item.word && item.clue));
const swap = ({ word, clue }: Item): Item => (clue ? { word: clue, clue: word } : { word });

/** In words; for scripts without spaces, in about as many characters as a word has. */
function size(text: string): number {
  return UNSPACED.test(text) ? Math.ceil(text.length / 3) : wordCount(text);
}

/** "sun, Our star" and "SUN, Our star", but not "Paris, New York". */
function startsSentence({ word, clue }: Pair): boolean {
  return (
    /^\p{Lu}\p{Ll}* \P{Lu}/u.test(clue) ||
    (/^\p{Lu}/u.test(clue) && /^\p{Ll}/u.test(word) && size(clue) > 1 && !/ \p{Lu}/u.test(clue))
  );
}

/** Whether what follows the answers reads as clues, and not as more answers. */
function readsAsClues(pairs: Pair[], loose: boolean): boolean {
  const clueSize = ({ clue }: Pair): number => (loose ? Math.max(...clue.split(/[,;] /, 20).map(size)) : size(clue));
  const longer = (pair: Pair): boolean => clueSize(pair) > size(pair.word) && !/[,;]/.test(pair.word);
  const telling = (pair: Pair): boolean => startsSentence(pair) || (longer(pair) && clueSize(pair) >= (loose ? 4 : 3));
  if (pairs.length === 1) return !loose && startsSentence(pairs[0]);
  if (share(pairs, (pair) => longer(pair) || telling(pair)) <= (loose ? 0.5 : 0.49)) return false;
  return share(pairs, telling) >= (loose ? 0.4 : 0.25);
}

/** Stricter than the other way round, since "ice cream: dessert" is an answer and its clue. */
function cluesComeFirst(pairs: Pair[]): boolean {
  const sentence = ({ word }: Pair): boolean =>
    /\?$/.test(word) || size(word) >= (pairs.length > 1 && /^\p{Lu}.* \p{Ll}+$/u.test(word.slice(0, 600)) ? 3 : 4);
  return (
    share(pairs, sentence) >= 0.5 && share(pairs, ({ word, clue }) => size(clue) < size(word) && size(clue) <= 3) >= 0.7
  );
}

/** The items as text that reads back the same, whatever they hold. */
function asSheet(items: Item[]): string {
  const cell = (text: string): string =>
    text.includes('"') ? `"${oneLine(text).replaceAll('"', '""')}"` : oneLine(text);
  return items.map(({ word, clue = "" }) => `${cell(word)}\t${cell(clue)}`).join("\n");
}

function swapNote(items: Item[], swapped: boolean): Note {
  const fix = { label: "Swap answers and clues", fields: { split: "clues", words: asSheet(items.map(swap)) } };
  return swapped
    ? {
        code: "split-guessed",
        message:
          "The clues seem to come first, so the answers were taken from the second column. To take them from the first, set split=clues.",
        fix,
      }
    : {
        code: "split-ambiguous",
        message: "The first column was read as the answers, but it looks like the clues. If it is, swap the columns.",
        fix,
      };
}

/** Takes out titles, "Across" and "Down", and instructions. Any other line without a clue is an answer. */
function withoutHeadings({ items, notes, named }: Columns, titleStandsApart: boolean): Reading {
  const firstPair = items.findIndex(({ clue }) => clue);
  const longest = Math.max(...pairsOf(items).map(({ word }) => wordCount(word)));
  const isSection = ({ word, clue }: Item): boolean => !clue && /^(?:across|down):?$/i.test(word);
  const hasSections = items.filter(isSection).length === 2;
  const whyNot = (item: Item, index: number): Note | null => {
    const { word, clue } = item;
    if (clue || firstPair < 0) return null;
    const words = wordCount(word);
    const onTop = !named && index < firstPair;
    const isTitle =
      onTop && (word.endsWith(":") || (firstPair <= 3 && words > longest) || (index === 0 && titleStandsApart));
    if (isTitle || /^#+ /.test(word) || (word.endsWith(":") && words > 1) || (hasSections && isSection(item)))
      return skippedHeading(word);
    return words > Math.max(longest, MOST_WORDS_AN_ANSWER)
      ? skipped(word, "nothing in it separates an answer from a clue")
      : null;
  };
  const reasons = items.map(whyNot);
  const kept = items
    .filter((_, index) => !reasons[index])
    .map((item) => (item.clue ? item : { word: withoutTrailing(item.word, ":=,; ") || item.word }));
  const all = [...notes, ...reasons.filter((note) => note !== null)];
  if (!named && kept.length > 2 && !kept[0].clue && kept.slice(1).every(({ clue }) => clue)) {
    all.push({
      code: "split-ambiguous",
      message: `${quoted(kept[0].word)} was read as an answer with no clue. If it is a heading, take it out of the list.`,
      fix: { label: "Leave out the first line", fields: { split: "clues", words: asSheet(kept.slice(1)) } },
    });
  }
  return { items: kept, split: "clues", notes: all };
}

function titleStandsApart(lines: Line[]): boolean {
  return lines.length > 2 && ((lines[0].beforeGap && !lines[1].beforeGap) || (!lines[0].marked && lines[1].marked));
}

/** Commas with spaces after them are how people list words too, so they prove less than a sheet's. */
function isLoose(lines: Line[], delimiter: string | null): boolean {
  if (delimiter !== "," && delimiter !== ";") return false;
  return share(lines, ({ text }) => text.includes(delimiter) && text[text.indexOf(delimiter) + 1] === " ") > 0.5;
}

/** "Animals: cat, dog, pig" or "cat - dog - pig", rather than an answer and its clue. */
export function isListing(clue: string): boolean {
  const pieces = clue.split(/[,;，、]| [-–—] /, 50);
  return (
    pieces.length > 2 &&
    pieces.every((piece) => wordCount(piece) <= 3) &&
    pieces.some((piece) => wordCount(piece) === 1)
  );
}

function signsSeparateClues(items: Item[]): boolean {
  const pairs = pairsOf(items);
  const others = items.filter(({ clue }) => !clue);
  if (share(pairs, ({ word, clue }) => Math.min(size(word), size(clue)) <= MOST_WORDS_AN_ANSWER) <= 0.5) return false;
  return (
    pairs.length > others.length ||
    others.every(({ word }, index) => !/,./.test(word) && (index === 0 || wordCount(word) <= 3))
  );
}

/** The text as a clue list, if it evidently is one. */
export function guessClues(lines: Line[]): Reading | null {
  const table = tableOf(lines);
  const columns = table && columnsOf(table);
  if (!table || !columns) return null;
  const pairs = pairsOf(columns.items);
  const apart = titleStandsApart(lines);
  if (columns.named) return withoutHeadings(columns, apart);
  // A numbered column of words.
  if (columns.count === 1 && table.delimiter && table.rows.some((row) => /^ *1\.? *$/.test(row[0]) && row[1])) {
    return { ...withoutHeadings(columns, apart), split: "lines" };
  }
  const swapped = cluesComeFirst(pairs) && columns.count === 2;
  if (table.delimiter === null) {
    if (pairs.length === 1 && (isListing(pairs[0].clue) || /^[^ ]+ [-–—] [^ ]+$/.test(pairs[0].clue))) return null;
    if (!signsSeparateClues(columns.items)) return null;
  } else {
    const loose = isLoose(lines, table.delimiter);
    const enough =
      2 * pairs.length > columns.items.length || (pairs.length > 1 && 2 * pairs.length >= columns.items.length - 2);
    if (!enough || !(swapped ? pairs.length > 1 : readsAsClues(pairs, loose))) return null;
  }
  if (!swapped) return withoutHeadings(columns, apart);
  const reading = withoutHeadings({ ...columns, items: columns.items.map(swap) }, apart);
  return { ...reading, notes: [...reading.notes, swapNote(reading.items, true)] };
}

/** With no separator to be seen, the answer is a line's first word. */
export function readClues(lines: Line[]): Reading {
  const table = tableOf(lines);
  const columns = table && columnsOf(table);
  const pairs = pairsOf(columns?.items ?? []);
  const reversed = cluesComeFirst(pairs);
  // In "moon Seen at night, mostly" the comma is the clue's own.
  const insideClues =
    table && isLoose(lines, table.delimiter ?? "") && share(pairs, ({ word }) => wordCount(word) > 2) >= 0.5;
  const sparse =
    table?.delimiter !== "\t" &&
    2 * pairs.length <= (columns?.items.length ?? 0) &&
    pairs.every(({ word }) => wordCount(word) > 2);
  if (columns && (columns.named || !(insideClues || sparse))) {
    const reading = withoutHeadings(columns, titleStandsApart(lines));
    return reversed && !columns.named
      ? { ...reading, notes: [...reading.notes, swapNote(reading.items, false)] }
      : reading;
  }
  const spaced = columnsOf({
    rows: lines.map(({ text }) => cutAt(withoutTrailing(text, " \t,;").trim(), / +/)),
    delimiter: null,
  });
  const items = spaced?.items.map(({ word, clue }) => ({ word: unwrapped(withoutTrailing(word, ",;")), clue })) ?? [];
  return withoutHeadings({ items, notes: spaced?.notes ?? [], named: spaced?.named ?? false, count: 2 }, false);
}
