/** The two things that a crossword is made from, a list and a text, brought to one shape. */
import type { CrosswordOptions } from "../crossword/engine";
import { blockedWords, rudeWords } from "../input/blocked";
import { figure } from "../input/entry";
import { type Language, languageOf } from "../input/language";
import { readList } from "../input/list";
import { hasSentences, readProse } from "../input/prose";
import { passageClues } from "../input/prose-clue";
import { poolOf, readTokens } from "../input/prose-pool";
import type { ParsedRequest } from "../input/request";
import type { Note, Split, Word } from "../puzzle/glossary";
import { MAX_ENTRY_CELLS, MAX_PROSE_WORDS } from "../puzzle/limits";
import { PuzzleError } from "../puzzle/puzzle-error";

const PROSE_SIDE = 15;
const PROSE_MIN_LENGTH = 3;
/** How much of a text its language is guessed from, in UTF-16 units. */
const LANGUAGE_SAMPLE = 2_000;

export interface Source {
  words: Word[];
  language: Language;
  split: Split | null;
  notes: Note[];
  options: CrosswordOptions;
  /** The rude and the blocked words, each as its cells joined. */
  forbidden: string[];
  /** Absent for a fill-in puzzle. Gives nothing for a word that lacks a clue. */
  clueFor?: (word: Word) => string | undefined;
}

function forbiddenWords({ blocked }: ParsedRequest, language: Language): string[] {
  return [...rudeWords(language), ...blockedWords(blocked, language)].map((cells) => cells.join(""));
}

export function listSource(request: ParsedRequest): Source {
  const list = readList(request);
  return {
    ...list,
    options: { source: "list", effort: request.effort, rows: request.rows, cols: request.cols },
    forbidden: forbiddenWords(request, list.language),
    clueFor: list.words.some(({ clue }) => clue !== undefined) ? ({ clue }) => clue : undefined,
  };
}

/** The shortest and the longest word to take from a text. */
function lengthRange({ minLength, maxLength }: ParsedRequest, rows: number, cols: number): [number, number] {
  const fitting = Math.min(Math.max(rows, cols), MAX_ENTRY_CELLS);
  if (maxLength === 1) {
    throw new PuzzleError("invalid-field", "maxLength", "maxLength must be at least 2: no entry has one letter.");
  }
  if (minLength !== undefined && minLength > fitting) {
    const remedy = fitting < MAX_ENTRY_CELLS ? "Lower minLength, or raise rows or cols." : "Lower it.";
    const message = `minLength (${minLength}) is above the ${fitting} letters that an entry can have here. ${remedy}`;
    throw new PuzzleError("invalid-field", "minLength", message);
  }
  const shortest = Math.max(2, minLength ?? Math.min(PROSE_MIN_LENGTH, maxLength ?? PROSE_MIN_LENGTH));
  if (shortest > fitting) {
    const message = `No word of ${shortest} letters fits in ${rows} x ${cols}. Raise rows and cols, or leave them out.`;
    throw new PuzzleError("impossible", "rows", message);
  }
  return [shortest, Math.min(fitting, maxLength ?? fitting)];
}

export function textSource(request: ParsedRequest, text: string): Source {
  const { rows = PROSE_SIDE, cols = PROSE_SIDE, effort } = request;
  const [shortest, longest] = lengthRange(request, rows, cols);
  const prose = readProse(text);
  const sample = [...new Set(prose.tokens)].join(" ").slice(0, LANGUAGE_SAMPLE);
  const language = languageOf(sample, request);
  const forbidden = forbiddenWords(request, language);
  const readings = readTokens(prose, language, new Set(forbidden));
  const words = poolOf(readings, shortest, longest);
  if (words.length < 2) {
    const found = words.length === 0 ? "no usable word" : "only one usable word";
    const message = `The text has ${found} of ${shortest} to ${longest} letters, and a crossword needs two. Give a longer text, or change minLength or maxLength.`;
    throw new PuzzleError("impossible", "text", message);
  }
  const message = `Only the first ${figure(MAX_PROSE_WORDS)} words of the text were read. To use a later part, give that part alone.`;
  const clues = hasSentences(prose) ? passageClues(prose, readings) : undefined;
  return {
    words,
    language,
    split: null,
    notes: prose.cut ? [{ code: "text-cut", message }] : [],
    options: { source: "pool", effort, rows, cols },
    forbidden,
    clueFor: clues && (({ cells }) => clues(cells.join(""))),
  };
}
