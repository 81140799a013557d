/** Hangul, kana, Han, their punctuation and the full-width forms. */
const EAST_ASIAN_WIDE =
  /^[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\ua960-\ua97f\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;
const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;
const TAKES_NO_COLUMN = /[\p{Mn}\p{Me}\p{Cf}]/gu;

/** Unicode's left-to-right mark. Without it a viewer would reverse each row of Hebrew or Arabic letters. */
export const KEEP_ORDER = "\u200e";

/** How many columns a cell takes in a monospaced font, counted as terminals count them. */
export function cellWidth(cell: string): number {
  if (cell.length === 1 && cell < "\u0300") return 1;
  if (EAST_ASIAN_WIDE.test(cell) || EMOJI.test(cell)) return 2;
  return Math.max(1, [...cell.replace(TAKES_NO_COLUMN, "")].length);
}
