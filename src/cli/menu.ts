import { homedir } from "node:os";
import { sep } from "node:path";
import { createInterface } from "node:readline";
import type { Kind } from "../puzzle/glossary";
import { EXIT, report, WrongCall } from "./failure";
import { makePuzzle } from "./make-puzzle";
import { STANDARD_STREAM } from "./read-file";
import { print, say } from "./terminal";

interface Choice {
  kind: Kind;
  field: "words" | "text";
  fields: Record<string, string>;
}

/** Gives undefined once the input has ended. */
type Ask = (question: string) => Promise<string | undefined>;

const CHOICES = new Map<string, Choice>([
  ["1", { kind: "wordsearch", field: "words", fields: { split: "words" } }],
  ["2", { kind: "crossword", field: "words", fields: {} }],
  ["3", { kind: "crossword", field: "text", fields: {} }],
]);

const MENU = `Wordloom
  1  word search
  2  crossword
  3  crossword from a text
  q  quit
`;

/** No shell has seen the answer, so a dragged-in file still has its quotes or backslashes, and `~` is still `~`. */
function pathOf(answer: string): string {
  const unescaped = sep === "/" ? answer.replace(/\\(\W)/g, "$1") : answer;
  return (/^(["'])(.*)\1$/.exec(answer)?.[2] ?? unescaped).replace(/^~(?=\/)/, homedir);
}

/** Asks for all three names before it judges one, so that piped answers never slip to the wrong question. */
async function makeChosen({ kind, field, fields }: Choice, ask: Ask): Promise<void> {
  const names: string[] = [];
  for (const file of [field === "text" ? "Text" : "Word list", "Puzzle", "Solution"]) {
    names.push(pathOf((await ask(`${file} file: `)) ?? ""));
  }
  const [path, puzzle, solution] = names;
  if (names.includes(""))
    throw new WrongCall("Three file names are needed: to read, for the puzzle, for the solution.");
  if (path === STANDARD_STREAM) throw new WrongCall("The menu reads its answers from stdin, so name a file to read.");
  await makePuzzle({
    kind,
    input: { path, field },
    fields,
    wanted: [
      { name: puzzle, view: "puzzle" },
      { name: solution, view: "solution" },
    ],
  });
  await print(`Wrote ${puzzle} and ${solution}.\n`);
}

async function offerChoices(ask: Ask): Promise<number> {
  let exitCode = EXIT.done;
  let misunderstood = false;
  for (;;) {
    await print(MENU);
    const answer = (await ask("Choice: "))?.toLowerCase();
    if (answer === "q") return exitCode;
    if (answer === undefined) return exitCode || (misunderstood ? EXIT.wrongCall : EXIT.done);
    const choice = CHOICES.get(answer);
    if (answer !== "") misunderstood = !choice;
    if (choice) exitCode = Math.max(exitCode, await makeChosen(choice, ask).then(() => EXIT.done, report));
    else if (answer !== "") say(`"${answer}" is not a choice. Type 1, 2, 3 or q.`);
    await print("\n");
  }
}

/** Makes puzzles until `q` or the end of the input, and gives the worst exit code among them. */
export async function menu(): Promise<number> {
  // The terminal's own line editing is left on, so that Ctrl+C also stops a search.
  const reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Number.POSITIVE_INFINITY });
  const lines = reader[Symbol.asyncIterator]();
  try {
    return await offerChoices(async (question) => {
      await print(question);
      const { value, done } = await lines.next();
      if (done || !process.stdin.isTTY) await print("\n");
      return done ? undefined : value.trim();
    });
  } finally {
    reader.close();
    process.stdin.destroy();
  }
}
