import type { Language } from "../input/language";
import type { SeededRequest } from "../input/request";
import type { Note, Puzzle, Split, Unplaced, Word } from "../puzzle/glossary";

/** A checked puzzle, and what happened on the way to it. */
export interface Made<Kind extends Puzzle> {
  puzzle: Kind;
  /** Every word as it was read, placed or not. Empty for prose. */
  words: Word[];
  split: Split | null;
  notes: Note[];
  unplaced: Unplaced[];
}

type Settings = Pick<Puzzle, "title" | "seed" | "engine" | "effort" | "lang" | "accents" | "rtl">;

/** What a puzzle of either kind keeps of its request. */
export function settingsOf({ title, seed, engine, effort }: SeededRequest, { tag, accents, rtl }: Language): Settings {
  return { title: title ?? null, seed, engine, effort, lang: tag, accents, rtl };
}
