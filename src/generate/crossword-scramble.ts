import type { Random } from "../puzzle/glossary";

const SHUFFLES = 20;

/** A word's letters in another order, to stand for a missing clue. If it can, it spells no answer and nothing rude. */
export function scrambled(cells: string[], answers: Set<string>, forbidden: string[], random: Random): string {
  for (let tries = 0; tries < SHUFFLES; tries++) {
    const letters = random.shuffled(cells).join("");
    if (!answers.has(letters) && !forbidden.some((word) => letters.includes(word))) return letters;
  }
  // Differs from the word unless all its letters are the same.
  return [...cells.slice(1), cells[0]].join("");
}
