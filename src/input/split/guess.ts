/**
 * `split=auto`. A list is words between white space unless most of it says otherwise: one comma or colon among
 * symbols proves nothing. A guess always comes with a note, and what is left in doubt with an offer.
 */
import type { Note, Split } from "../../puzzle/glossary";
import { MAX_ENTRIES } from "../../puzzle/limits";
import { quoted } from "../characters";
import { firstMatches, type Item } from "../entry";
import { guessClues, isListing } from "./clues";
import { namesAnswers } from "./header";
import { type Line, withoutSeparatorHint } from "./lines";
import { COMMAS, commaItems, lineItems, OTHER_SEPARATOR, withoutFinalAnd } from "./pieces";
import { type Reading, share, skippedHeading, unwrapped, withoutTrailing, wordCount } from "./reading";

/** Guesses that need no more than a taste of the text look at this much of it. */
const SAMPLE = 8_000;
/** One character in five of random ASCII is one of these; in a person's list, hardly any. */
const RARE_SYMBOL = /([#$%*+<=>@[\\\]^_`{|}~])\1*/g;
const WORDLIKE = /^[^$%*<=>@[\\\]^`{|}~":]+$/;
const SPACED_COMMA = new RegExp(`[,;](?=[ \t]|$)|[${COMMAS.slice(2)}]`, "gm");
/** But not the comma in 1,000. */
const TIGHT_COMMA = /(?<!\d)[,;](?=\S)|[,;](?=\S)(?!\d{3}(?!\d))/g;

const READ_AS: Record<Split, string> = {
  words: "Split at every space",
  lines: "Read each line as one phrase",
  commas: "Split at commas",
  clues: "Read each line as an answer and its clue",
};

const WAS_READ_AS: Partial<Record<Split, string>> = {
  lines: "one entry a line, without numbers, bullets or quotes",
  commas: "entries between commas or other separators",
  clues: "answers with clues",
};

function offer(split: Split, message: string): Note {
  return {
    code: "split-ambiguous",
    message: `${message} set split=${split}.`,
    fix: { label: READ_AS[split], fields: { split } },
  };
}

function looksRandom(text: string): boolean {
  const sample = text.slice(0, SAMPLE).replace(/\s+/g, "");
  const symbols = (sample.match(RARE_SYMBOL) ?? []).map((run) => run[0]);
  return new Set(symbols).size >= 6 && symbols.length > 0.08 * sample.length;
}

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const sampleOf = (lines: Line[]): string =>
  lines
    .map(({ text }) => text)
    .join("\n")
    .slice(0, SAMPLE);

function isCommaList(lines: Line[], items: Item[]): boolean {
  const sample = sampleOf(lines);
  const sizes = items.map(({ word }) => wordCount(word));
  const meanSize = sizes.reduce((sum, size) => sum + size, 0) / items.length;
  const wordlike = share(items, ({ word }) => WORDLIKE.test(word));
  const spaced = count(sample, SPACED_COMMA);
  // "Paris, France" on every other line of a numbered list is an entry with a comma in it.
  if (lines.some(({ marked }) => marked) && lines.length > 1 && items.length < 2.5 * lines.length) return false;
  const tight = count(sample, TIGHT_COMMA);
  const shortEnough = spaced > 1 ? meanSize <= 4 : meanSize <= 3 && Math.max(...sizes) <= 4;
  // Where a comma follows nearly every word, the words may be as odd as they like.
  if (spaced > 0) return shortEnough && (wordlike >= 0.75 || (spaced >= items.length - 1 && meanSize <= 2));
  if (tight === 0)
    return count(sample, OTHER_SEPARATOR) >= 2 * count(sample, /^/gm) && wordlike === 1 && meanSize <= 2.5;
  const oneOddWord = tight === 1 && /(?:^|\s)\S[,;]\S(?:\s|$)/.test(sample);
  return !oneOddWord && wordlike > 0.8 && meanSize <= 2.2 && 2 * tight >= count(sample, /^/gm);
}

/** Which lines are headings: those that end in a colon, and the few that stand above a list with markers. */
function headings(lines: Line[]): Set<Line> {
  const isHeading = ({ text, marked }: Line): boolean =>
    !marked &&
    /^ *(?:#{1,6} +\p{L}.*|\**\p{L}[\p{L}\p{M}\p{N} '#&(),.-]+[:：]\**|([-=_*])\1{3,})$/u.test(
      withoutTrailing(text, " \t,;").slice(0, 200),
    );
  const found = new Set(lines.filter(isHeading));
  const firstMarked = lines.findIndex(({ marked }) => marked);
  if (
    firstMarked <= 3 &&
    lines.length - firstMarked > 1 &&
    lines.slice(firstMarked).every((line) => line.marked || found.has(line))
  ) {
    for (const line of lines.slice(0, Math.max(firstMarked, 0))) found.add(line);
  }
  return 2 * found.size <= lines.length ? found : new Set();
}

function guessPieces(all: Line[]): Reading | null {
  const left = headings(all);
  const lines = all.filter((line) => !left.has(line));
  const notes = [...left].map(({ text }) => skippedHeading(text));
  const listed = commaItems(lines);
  if (withoutSeparatorHint(all).hint || isCommaList(lines, listed.items)) {
    const ended = withoutFinalAnd(listed.items);
    return { items: ended.items, split: "commas", notes: [...notes, ...listed.notes, ...ended.notes] };
  }
  const dressed = share(lines, ({ text, marked }) => marked || unwrapped(text) !== text.trim());
  const isList =
    lines.length > 1
      ? dressed > 0.5
      : dressed === 1 && wordCount(lines[0].text) <= 3 && WORDLIKE.test(lines[0].text) && /^\p{L}/u.test(lines[0].text);
  if (!isList && left.size === 0) return null;
  // Under a heading, a line of many words is still many words.
  if (!isList && lines.some(({ text }) => wordCount(text) > 3 || lines.length === 1)) {
    return {
      items: firstMatches(lines.map(({ text }) => text).join("\n"), /\S+/g, MAX_ENTRIES + 1).map((word) => ({ word })),
      split: "words",
      notes,
    };
  }
  return { items: lineItems(lines), split: "lines", notes };
}

function isTwoColumns(lines: Line[]): boolean {
  return lines.length > 1 && lines.every(({ text }) => /^[^,;\t]+[,;\t][^,;\t]+$/.test(withoutTrailing(text, " \t,;")));
}

/** A first word such as "Word" may name a sheet's only column, or be the list's first word. */
function columnNameAdvice({ items, split }: Pick<Reading, "items" | "split">, lines: Line[]): Note[] {
  if (items.length < 3 || items.length !== lines.length || lines[0].marked || !namesAnswers(items[0].word)) return [];
  const words = items
    .slice(1)
    .map(({ word }) => word)
    .join("\n");
  return [
    {
      code: "split-ambiguous",
      message: `${quoted(items[0].word)} was read as the first word. If it is a heading, take it out of the list.`,
      fix: { label: "Leave out the first line", fields: { words, split: split === "words" ? "words" : "lines" } },
    },
  ];
}

function doubts(reading: Reading, lines: Line[]): Note[] {
  if (reading.split === "clues") {
    const listings = reading.items.every(({ clue = "" }) => isListing(clue));
    return listings ? [offer("commas", "Each clue is itself a list. To use the words in those lists,")] : [];
  }
  if (reading.split === "commas" && isTwoColumns(lines)) {
    return [offer("clues", "Every line has two parts. If the second is a clue,")];
  }
  return columnNameAdvice(reading, lines);
}

/** Null when the text is words between white space. */
export function guess(text: string, lines: Line[]): Reading | null {
  if (lines.length === 0 || looksRandom(text)) return null;
  const reading = guessClues(lines) ?? guessPieces(lines);
  if (!reading) return null;
  const fix = { label: READ_AS.words, fields: { split: "words" } };
  const how = WAS_READ_AS[reading.split];
  if (!how) return { ...reading, notes: reading.notes.map((note) => ({ ...note, fix })) };
  const message = `The list was read as ${how} (split=${reading.split}). To split it at every space and keep every character, set split=words.`;
  return { ...reading, notes: [{ code: "split-guessed", message, fix }, ...reading.notes, ...doubts(reading, lines)] };
}

/** What else a list that was read as words might have meant. */
export function wordsAdvice(text: string, lines: Line[]): Note[] {
  if (looksRandom(text)) return [];
  const texts = lines.map((line) => line.text.trim());
  const punctuated = /(?<=\p{L}{2})[,;.:!?](?=\s|$)/gu;
  if (
    count(text.slice(0, SAMPLE), punctuated) > 0 &&
    texts.some((line) => wordCount(line) > 3) &&
    !texts.every((line) => texts.length > 1 && /^\S+ \p{Lu}/u.test(line))
  ) {
    const fix = { label: "Leave out the punctuation", fields: { words: text.replace(punctuated, ""), split: "words" } };
    return [
      {
        code: "split-ambiguous",
        message:
          "The list was split at every space, so punctuation after a word takes a cell too. If that is not meant, take it out.",
        fix,
      },
    ];
  }
  if (isTwoColumns(lines))
    return [offer("clues", "Every line has two parts, and both were read as words. If the second is a clue,")];
  if (texts.length > 1 && texts.every((line) => /^\S+ \p{Lu}\p{Ll}* \p{Ll}/u.test(line))) {
    return [offer("clues", "The list was split at every space. If each line is an answer and then its clue,")];
  }
  const cells = lineItems(lines).map(({ word }) => word);
  const phrases = cells.filter((cell) => cell.includes(" "));
  if (
    cells.length > 1 &&
    phrases.length > (text.includes("\t") ? 1 : 0) &&
    share(phrases, (phrase) => wordCount(phrase) <= 4) > 0.5
  ) {
    return [
      offer(
        "lines",
        `The list was split at every space, so ${quoted(phrases[0])} became ${wordCount(phrases[0])} words. To keep each line as one phrase,`,
      ),
    ];
  }
  return columnNameAdvice({ items: cells.map((word) => ({ word })), split: "words" }, lines);
}
