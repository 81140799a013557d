import type { Direction, Puzzle, Split, Word } from "../puzzle/glossary";
import { MAX_LINK_CHARACTERS } from "../puzzle/limits";

/** The options that a request may leave open. A link leaves them open too, to its engine's own defaults. */
interface Choices {
  text?: string;
  minLength?: number;
  maxLength?: number;
  directions?: Direction[];
  wrap?: boolean;
  rows?: number;
  cols?: number;
  blocked?: string;
}

type Pair = [name: string, value: string | number | boolean | null | undefined];

function listPairs(words: Word[], split: Split): Pair[] {
  const hasClues = words.some(({ clue }) => clue !== undefined);
  if (split === "words" && !hasClues && !words.some(({ word }) => /\s/.test(word))) {
    return [["words", words.map(({ word }) => word).join(" ")]];
  }
  const pairsOf = ({ word, clue = "" }: Word): Pair[] => [
    ["word", word],
    ["clue", hasClues ? clue : undefined],
  ];
  return words.flatMap(pairsOf);
}

/** The words as they were read and every option that shapes the grid, or null when that is too long for a link. */
export function seedLink(puzzle: Puzzle, words: Word[], split: Split | null, choices: Choices): string | null {
  const { text } = choices;
  if (text !== undefined && text.length > MAX_LINK_CHARACTERS) return null;
  const isPlainEnglish = puzzle.lang === "en" && /^[\t-~]*$/.test(text ?? words.map(({ word }) => word).join(""));
  const prose: Pair[] = [
    ["text", text],
    ["minLength", choices.minLength],
    ["maxLength", choices.maxLength],
  ];
  const pairs: Pair[] = [
    ["kind", puzzle.kind],
    ...(split === null ? prose : listPairs(words, split)),
    ["split", split],
    ["level", puzzle.kind === "wordsearch" ? puzzle.level : undefined],
    ["directions", choices.directions?.join(",")],
    ["wrap", choices.wrap],
    ["rows", choices.rows],
    ["cols", choices.cols],
    ["lang", isPlainEnglish ? undefined : puzzle.lang],
    ["accents", puzzle.accents === "keep" ? undefined : puzzle.accents],
    ["blocked", choices.blocked],
    ["effort", puzzle.effort === "standard" ? undefined : puzzle.effort],
    ["title", puzzle.title],
    ["seed", puzzle.seed],
    // Last, so that no link ends in a character that a chat app would take for punctuation.
    ["engine", puzzle.engine],
  ];
  const given = pairs.flatMap(([name, value]) => (value === undefined || value === null ? [] : [[name, `${value}`]]));
  const link = `/?${new URLSearchParams(given)}`;
  return link.length > MAX_LINK_CHARACTERS ? null : link;
}
