/** Lines that stand around a list without being part of it. Only `auto` looks for them. */
import type { Line } from "./lines";
import { share, withoutTrailing, wordCount } from "./reading";
import { SIGN } from "./table";

const MOST_LINES_ABOVE = 4;
const MOST_WORDS_AN_ENTRY = 5;

const LABELLED = /^ *(?:title|author|by|name|date|class|teacher|topic|theme|subject|unit|week)(?: \d+)?:/i;
const ENDS_IN_COLON = /^ *\**\p{L}[\p{L}\p{M}\p{N} '#&(),.-]+[:：]\**$/u;
const LIST_NAME =
  "(?:(?:my|our|this week's|spelling|vocab|vocabulary|challenge|bonus|review|sight|tricky) ){1,3}(?:words|list)|word (?:bank|list)";
const NAMES_LIST = new RegExp(`^ *(?:${LIST_NAME})$`, "i");
/** "Bonus" and "challenge" may be answers too, so only a single word may follow them. */
const LEADS_LIST = new RegExp(`^ *((?:${LIST_NAME}|words|(?:bonus|challenge)(?: word)?(?=: +\\S+ *$)):) +(.+)`, "i");
const MARKDOWN_HEADING = /^ *(?:#{1,6} +\p{L}.*|([-=_*])\1{3,}|```\w*)$/u;

const hasComma = ({ text }: Line): boolean => /[,;] *[^ ,;]/.test(text);

/** A worksheet's "Name: ____" and "Title: Space", in a block of their own at the top, or an export's "# comments". */
export function labelsAbove(lines: Line[]): Line[] {
  const afterComments = lines.findIndex(({ text }) => !/^#+ \p{L}/u.test(text));
  if (afterComments > 0) return lines.slice(0, afterComments);
  const block = lines.slice(0, lines.findIndex(({ beforeGap }) => beforeGap) + 1);
  const standsApart =
    block.length <= MOST_LINES_ABOVE && lines.length > block.length + 1 && !lines[block.length].beforeGap;
  return standsApart && block.every(({ text }) => LABELLED.test(text)) ? block : [];
}

/** "Word bank: cat dog" and "Bonus: necessary" are a heading and its words, unless they stand among clues. */
export function withLeadsApart(lines: Line[]): Line[] {
  if (lines.some(({ text }) => !LEADS_LIST.test(text) && (SIGN.test(text) || text.includes("\t")))) return lines;
  return lines.flatMap((line) => {
    const [, lead, rest] = LEADS_LIST.exec(line.text) ?? [];
    if (!lead) return line;
    return [
      { text: lead, marked: false, beforeGap: false },
      { ...line, text: rest },
    ];
  });
}

/** Whatever comes before the first number or bullet, and any sentence among or after them. */
function aroundMarkers(lines: Line[]): Line[] {
  const first = lines.findIndex(({ marked }) => marked);
  if (first < 0 || first > MOST_LINES_ABOVE) return [];
  const sentences = lines.slice(first).filter(({ marked, text }) => !marked && wordCount(text) > MOST_WORDS_AN_ENTRY);
  const list = lines.slice(first).filter((line) => !sentences.includes(line) && !isEvidentHeading(line));
  return list.length > 1 && list.every(({ marked }) => marked) ? [...lines.slice(0, first), ...sentences] : [];
}

function isEvidentHeading({ text, marked }: Line): boolean {
  const line = withoutTrailing(text, " \t,;");
  return (
    !marked && line.length < 200 && [ENDS_IN_COLON, NAMES_LIST, MARKDOWN_HEADING].some((heading) => heading.test(line))
  );
}

/** A first line that is set off from the list, and is unlike every other. */
function isTitle([first, ...rest]: Line[]): boolean {
  if (first.marked || hasComma(first) || !/^ *\p{Lu}/u.test(first.text)) return false;
  if (rest.length > 0 && rest.every(hasComma)) return first.beforeGap || wordCount(first.text) > 2;
  if (rest.length < 3) return false;
  if (/: \S/.test(first.text)) return true;
  const setOff = first.beforeGap && rest.slice(0, -1).every(({ beforeGap }) => !beforeGap);
  const isCapitalised = ({ text }: Line): boolean => /^ *\p{Lu}/u.test(text);
  const isSingle = ({ text }: Line): boolean => wordCount(text) === 1;
  return (
    setOff &&
    !isSingle(first) &&
    rest.every(isSingle) &&
    (share(rest, isCapitalised) < 0.5 || / (?:\p{Ll}|\d|Words|List)/u.test(first.text))
  );
}

/** None, rather than most of a list. */
export function headingsOf(lines: Line[]): Set<Line> {
  const found = new Set([...aroundMarkers(lines), ...lines.filter(isEvidentHeading)]);
  if (isTitle(lines)) found.add(lines[0]);
  return 2 * found.size <= lines.length ? found : new Set();
}
