/** A word's clue from its text: the passage round it that reads best, with the word blanked. Frozen with engine 1. */
import { followsSentence, type Prose } from "./prose";
import type { Reading } from "./prose-pool";

const BLANK = "____";
const LONGEST_CLUE = 100;
/** Past this many characters, more of the passage is no more help. */
const AMPLE_CLUE = 55;
const FEWEST_OTHER_WORDS = 2;
const COPIES_COMPARED = 6;

/** What a passage gains or loses, beside a point for each character up to AMPLE_CLUE. */
const WORTH = {
  sentenceEdge: 30,
  clauseEdge: 21,
  commaEdge: 15,
  sentenceInside: -14,
  unpairedMark: -16,
  blankAtCut: -14,
  extraBlank: -4,
};

const PARAGRAPH_BREAK = /\n[ \t]*\n/;
const CLAUSE_BREAK = /[;:()—–؛；：]|--/;
const COMMA = /[,،、，]/;
const OPENERS = /["'“„«(¿¡[「]+$/;
const CLOSERS = /^[.!?…,;:\u037e\u0589\u061f\u06d4\u0964\u0965\u104b\u1362\u17d4。！？"'”“»)\]」]*/;
const QUOTE_OR_BRACKET = /["'“”„«»()[\]「」]/g;
/** No passage spans a gap as long as this: it is a rule, a table or a row of stars. */
const LONGEST_GAP = 24;

/** One end that a passage might have. */
interface Edge {
  /** From the edge up to the blank, or from the blank on. */
  text: string;
  /** The quotes and brackets just outside the edge, and after it the punctuation among them. */
  marks: string;
  isSentenceEdge: boolean;
  words: number;
  /** Opening quotes and brackets in `text`, less closing ones. */
  opened: number;
  worth: number;
}

/** A mark opens when only other openers stand between it and the next word, and white space before it. */
function openedIn(gap: string): number {
  const marks = gap.match(QUOTE_OR_BRACKET)?.length ?? 0;
  if (marks === 0) return 0;
  const opening = OPENERS.exec(gap)?.[0].match(QUOTE_OR_BRACKET)?.length ?? 0;
  return 2 * opening - marks;
}

function edgeWorth(gap: string, isSentenceEdge: boolean, words: number): number {
  if (isSentenceEdge) return WORTH.sentenceEdge;
  if (CLAUSE_BREAK.test(gap)) return WORTH.clauseEdge;
  if (COMMA.test(gap)) return WORTH.commaEdge;
  return words === 0 ? WORTH.blankAtCut : 0;
}

/** The edges on one side of a copy, nearest first. They stop short of a rude word and of one that holds the answer. */
function edgesFrom(prose: Prose, readings: Reading[], copy: number, way: 1 | -1): Edge[] {
  const answer = readings[copy].key;
  const edges: Edge[] = [];
  let [text, words, opened, inside] = ["", 0, 0, 0];
  for (let next = copy + way; text.length < LONGEST_CLUE; next += way) {
    const gapIndex = way === 1 ? next : next + 1;
    const gap = prose.gaps[gapIndex];
    const reading = readings[next];
    const isParagraphEdge = !reading || gap.length > LONGEST_GAP || PARAGRAPH_BREAK.test(gap);
    const isSentenceEdge = isParagraphEdge || (gap !== " " && followsSentence(prose, gapIndex));
    const marks =
      (way === 1 ? CLOSERS.exec(gap.slice(0, LONGEST_GAP)) : OPENERS.exec(gap.slice(-LONGEST_GAP)))?.[0] ?? "";
    const worth = inside + edgeWorth(gap, isSentenceEdge, words);
    edges.push({ text, marks, isSentenceEdge, words, opened, worth });
    if (isParagraphEdge || reading.isRude) break;
    const isCopy = reading.key === answer && reading.isPlain;
    const withNeighbour = way === 1 ? readings[next - 1].key + reading.key : reading.key + readings[next + 1].key;
    if (!isCopy && (reading.key.includes(answer) || withNeighbour === answer)) break;
    const shown = isCopy ? BLANK : reading.word.replace(/ ?\n ?/g, "");
    const spaced = gap === " " ? gap : gap.replace(/_/g, "").replace(/[ \t\n]+/g, " ");
    text = way === 1 ? text + spaced + shown : shown + spaced + text;
    words += isCopy ? 0 : 1;
    opened += openedIn(gap);
    inside += (isSentenceEdge ? WORTH.sentenceInside : 0) + (isCopy ? WORTH.extraBlank : 0);
  }
  return edges;
}

function countMarks(marks: string): number {
  return marks === "" ? 0 : (marks.match(QUOTE_OR_BRACKET)?.length ?? 0);
}

/** Quotes and brackets at the edges stay only where they pair with one inside. */
function passage(left: Edge, right: Edge): string {
  const opening =
    left.opened < 0 || left.opened + right.opened < 0 ? left.marks : left.marks.replace(QUOTE_OR_BRACKET, "");
  const closing =
    countMarks(opening) + left.opened + right.opened > 0 ? right.marks : right.marks.replace(QUOTE_OR_BRACKET, "");
  const ending = right.isSentenceEdge ? closing.replace(/[,;:]/g, "") : `${closing.replace(/[.,;:]/g, "")}…`;
  return `${left.isSentenceEdge ? "" : "…"}${opening}${left.text}${BLANK}${right.text}${ending}`;
}

function worthOf(left: Edge, right: Edge): number {
  const opened = left.opened + right.opened;
  const unpaired = Math.max(
    0,
    Math.abs(opened) - (opened === 0 ? 0 : countMarks(opened < 0 ? left.marks : right.marks)),
  );
  const length = Math.min(left.text.length + right.text.length, AMPLE_CLUE);
  return left.worth + right.worth + length + unpaired * WORTH.unpairedMark;
}

/** Gives the clue for a word's key, or nothing when no copy of it has words around it that may be shown. */
export function passageClues(prose: Prose, readings: Reading[]): (key: string) => string | undefined {
  const copies = new Map<string, number[]>();
  readings.forEach(({ key, isPlain }, index) => {
    const found = copies.get(key) ?? [];
    if (isPlain && found.length < COPIES_COMPARED) copies.set(key, [...found, index]);
  });
  return (key) => {
    let best: { left: Edge; right: Edge; worth: number } | undefined;
    for (const copy of copies.get(key) ?? []) {
      const rights = edgesFrom(prose, readings, copy, 1);
      for (const left of edgesFrom(prose, readings, copy, -1)) {
        for (const right of rights) {
          // The four are for quotes and ellipses.
          if (left.text.length + BLANK.length + right.text.length + 4 > LONGEST_CLUE) break;
          const worth = worthOf(left, right);
          if (left.words + right.words >= FEWEST_OTHER_WORDS && (!best || worth > best.worth))
            best = { left, right, worth };
        }
      }
    }
    return best && passage(best.left, best.right);
  };
}
