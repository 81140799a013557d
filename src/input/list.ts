/** From a request's `words` to distinct words with cells. Frozen with engine 1, but for how text is split. */
import type { Note, Split, Word } from "../puzzle/glossary";
import { MAX_ENTRIES, MAX_TOTAL_CELLS } from "../puzzle/limits";
import { PuzzleError } from "../puzzle/puzzle-error";
import { quoted, refuseUnreadable, tidy } from "./characters";
import { figure, type Item, tooManyEntries } from "./entry";
import { type Language, languageOf } from "./language";
import { checkedCells, normalClue, normalWord } from "./normal-form";
import type { ParsedRequest } from "./request";
import { splitText } from "./split";
import type { Reading } from "./split/reading";

export interface List {
  words: Word[];
  split: Split;
  notes: Note[];
  language: Language;
}

function readable(text: string): string {
  refuseUnreadable(text, "words");
  return tidy(text);
}

function readingOf({ words = "", split }: ParsedRequest): Reading {
  if (typeof words === "string") return splitText(readable(words), split);
  const items = words.map((item) =>
    typeof item === "string"
      ? { word: readable(item) }
      : { word: readable(item.word), clue: readable(item.clue ?? "") },
  );
  const implied = items.some(({ clue }) => clue?.trim()) ? "clues" : "lines";
  return { items, split: split === "auto" ? implied : split, notes: [] };
}

function normalItem(item: Item): Item {
  const word = normalWord(item.word, "words");
  const clue = item.clue && normalClue(item.clue, word);
  return clue ? { word, clue } : { word };
}

function lettersNote({ word, clue }: Item): Note {
  const message = word
    ? `${quoted(word)} was left out: it has no letters to put in the grid.`
    : `The clue ${quoted(clue ?? "")} was left out: it has no answer.`;
  return { code: "skipped", message };
}

/** Words with the same cells become the first of them, with the first clue that any has. */
function merged(repeats: Word[]): { word: Word; notes: Note[] } {
  const [first] = repeats;
  if (repeats.length === 1) return { word: first, notes: [] };
  const [clue, ...otherClues] = new Set(repeats.flatMap((repeat) => repeat.clue ?? []));
  const spellings = [...new Set(repeats.map(({ word }) => word))].slice(1);
  const also = spellings.length > 0 ? ` (also as ${spellings.map((word) => `"${word}"`).join(", ")})` : "";
  const lost = otherClues.length > 0 ? `, with its first clue. Not used: ${otherClues.map(quoted).join(", ")}` : "";
  const message = `"${first.word}" is in the list ${repeats.length} times${also}. It is used once${lost}.`;
  return {
    word: clue ? { word: first.word, clue, cells: first.cells } : first,
    notes: [{ code: "duplicate", message }],
  };
}

function distinctWords(items: Item[], request: ParsedRequest, everyCharacter: boolean): Omit<List, "split"> {
  const language = languageOf(items.map(({ word }) => word).join(" "), request);
  const notes: Note[] = [];
  const byCells = new Map<string, Word[]>();
  let cellsInAll = 0;
  for (const item of items) {
    const word = { ...item, cells: checkedCells(item.word, language, everyCharacter, "words") };
    const key = word.cells.join(" ");
    if (key === "") notes.push(lettersNote(item));
    else if (!byCells.get(key)?.push(word)) {
      byCells.set(key, [word]);
      cellsInAll += word.cells.length;
    }
    if (cellsInAll > MAX_TOTAL_CELLS) {
      const message = `The list is too long: its entries may have at most ${figure(MAX_TOTAL_CELLS)} letters in all. Divide it into several puzzles.`;
      throw new PuzzleError("invalid-field", "words", message);
    }
  }
  const groups = [...byCells.values()].map(merged);
  const words = groups.map(({ word }) => word);
  notes.push(...groups.flatMap((group) => group.notes));
  if (words.length === items.length) return { words, notes, language };
  // A seed link holds only the words that were kept, so only they may decide the language.
  const again = distinctWords(words, request, everyCharacter);
  return { ...again, notes: [...notes, ...again.notes] };
}

/** Reading the words that this returns, under the split that it names, gives the same words and language. */
export function readList(request: ParsedRequest): List {
  const reading = readingOf(request);
  if (reading.items.length > MAX_ENTRIES) throw tooManyEntries();
  const items = reading.items.map(normalItem).filter(({ word, clue }) => word || clue);
  const everyCharacter = reading.split === "words" && request.kind === "wordsearch";
  const { words, notes, language } = distinctWords(items, request, everyCharacter);
  if (words.length === 0) {
    const why = [...reading.notes, ...notes].find(({ code }) => code === "skipped")?.message ?? "";
    const message = `There are no words. Type or paste some words, such as "cat dog pig". ${why}`.trim();
    throw new PuzzleError("invalid-field", "words", message);
  }
  return { words, split: reading.split, notes: [...reading.notes, ...notes], language };
}
