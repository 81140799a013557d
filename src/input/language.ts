/** From the words' script to a language and its filler. Frozen with engine 1. */
import { isEmojiPresentation, isExtendedPictographic } from "unicode-segmenter/emoji";
import { isLetter } from "unicode-segmenter/general";
import type { Accents } from "../puzzle/glossary";
import { lowerText } from "../puzzle/letter-case";
import { HAN_SCRIPT, KANA, LATIN, SCRIPTS, type Script, tableKey } from "./alphabets";
import { type Spelling, toCells } from "./letters";

export interface Language extends Spelling {
  rtl: boolean;
  /** Distinct cells for filler, before the words' own are added. */
  alphabet: string[];
}

const NOT_ASCII = /[^\t\n\r -~]/;
/** One Turkish name in an English list must not turn every I into ı. */
const WORDS_PER_DOTLESS_I = 10;
/** Filler made from the words' own cells alone needs this many, or it would spell them again and again. */
const ENOUGH_CELLS = 16;

/** How often each character occurs. Cheap however long the sample, and blind to the order of its words. */
function census(sample: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const character of sample) counts.set(character, (counts.get(character) ?? 0) + 1);
  return counts;
}

function total(counts: Map<string, number>, belongs: (character: string) => boolean): number {
  let sum = 0;
  for (const [character, count] of counts) if (belongs(character)) sum += count;
  return sum;
}

/** The script with the most letters, or null when symbols or letters of an unlisted script outnumber it. */
function mainScript(counts: Map<string, number>): Script | null {
  const sizes = SCRIPTS.map((script) => {
    const letter = new RegExp(`[${script.letters}]`, "u");
    return total(counts, (character) => letter.test(character));
  });
  const listed = sizes.reduce((sum, size) => sum + size);
  const unlisted = total(counts, (character) => isSymbolOrLetter(character.codePointAt(0) ?? 0)) - listed;
  const most = Math.max(...sizes);
  return unlisted > most ? null : SCRIPTS[sizes.indexOf(most)];
}

function isSymbolOrLetter(code: number): boolean {
  return isLetter(code) || isEmojiPresentation(code) || (code > 0x2600 && isExtendedPictographic(code));
}

function looksTurkish(sample: string): boolean {
  if (!sample.includes("ı")) return false;
  const words = sample.match(/[^ \t\n]+/g) ?? [];
  return words.filter((word) => /[ıİğĞ]/.test(word)).length * WORDS_PER_DOTLESS_I >= words.length;
}

/** Latin letters say too little about their language. In other scripts, the alphabet that covers most wins. */
function likeliestTag(script: Script, sample: string): string {
  if (script === LATIN) return looksTurkish(sample) ? "tr" : "en";
  if (script === HAN_SCRIPT && new RegExp(`[${KANA}]`).test(sample)) return "ja";
  // Russian has ё and ъ, but too rarely to put them in its filler.
  const used = [...new Set(lowerText(sample, "en"))].filter((letter) => !"ёъ".includes(letter));
  const tags = Object.keys(script.alphabets);
  const covered = tags.map((tag) => used.filter((letter) => script.alphabets[tag].includes(letter)).length);
  return tags[covered.indexOf(Math.max(...covered))];
}

/** Emoji are captioned in English as well as in anything; letters of an unknown language are "undetermined". */
function unlistedTag(sample: string): string {
  return [...sample].some((character) => isLetter(character.codePointAt(0) ?? 0)) ? "und" : "en";
}

/** Hands the words' vowel signs and tone marks round the letters, so that filler is as ornate as the words. */
function withSigns(letters: string[], cells: string[], signs: string): string[] {
  const ending = new RegExp(`[${signs}]*$`);
  const endings = cells.map((cell) => ending.exec(cell)?.[0] ?? "");
  return letters.map((letter, index) => (letter + endings[index % endings.length]).normalize("NFC"));
}

/** Unicode keeps like beside like: animals by animals, a syllable by its kin. */
function neighbours(cells: string[]): string[] {
  const found = new Set(cells);
  const codes = [...found].map((cell) => cell.codePointAt(0) ?? 0);
  for (let distance = 1; distance <= ENOUGH_CELLS && found.size < ENOUGH_CELLS; distance++) {
    for (const code of codes.flatMap((own) => [own + distance, own - distance])) {
      if (code > 0x7f && standsAlone(code)) found.add(String.fromCodePoint(code));
    }
  }
  return [...found];
}

/** Not a skin tone or half a flag. */
function standsAlone(code: number): boolean {
  return isLetter(code) || (isEmojiPresentation(code) && isExtendedPictographic(code));
}

function alphabetOf(script: Script | null, letters: string, sample: string, spelling: Spelling): string[] {
  const cellsOf = (text: string): string[] => text.split(/[ \t\n]+/).flatMap((word) => toCells(word, spelling));
  if (letters === "") return [...new Set(neighbours(cellsOf(sample)).flatMap(cellsOf))];
  const plain = toCells(letters, spelling);
  return [...new Set(script?.signs ? withSigns(plain, cellsOf(sample), script.signs) : plain)];
}

/** `sample` is the words, separated by white space. `lang` is followed wherever it suits their script. */
export function languageOf(sample: string, options: { lang?: string; accents: Accents }): Language {
  const script = NOT_ASCII.test(sample) ? mainScript(census(sample)) : LATIN;
  const guess = script ? likeliestTag(script, sample) : unlistedTag(sample);
  const spelling = { tag: options.lang ?? guess, accents: options.accents };
  const alphabets = script?.alphabets ?? {};
  const letters =
    /^[\t\n -@]*$/.test(sample) && /\d/.test(sample)
      ? "0123456789"
      : (alphabets[tableKey(spelling.tag)] ?? alphabets[guess] ?? Object.values(alphabets)[0] ?? "");
  return { ...spelling, rtl: script?.rtl ?? false, alphabet: alphabetOf(script, letters, sample, spelling) };
}
