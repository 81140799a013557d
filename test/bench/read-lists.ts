import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A folder's .txt files: prose where the name starts with "prose", and otherwise word lists, shortest first. */
export function readLists(folder) {
  const files = readdirSync(folder)
    .filter((name) => name.endsWith(".txt"))
    .map((name) => ({ name: name.slice(0, -4), text: readFileSync(join(folder, name), "utf8") }));
  const lists = files
    .filter(({ name }) => !name.startsWith("prose"))
    .map(({ name, text }) => ({ name, words: [...new Set(text.toLowerCase().match(/\S+/g))] }))
    .map((list) => ({ ...list, letters: list.words.join("").length }))
    .sort((a, b) => a.words.length - b.words.length);
  return { lists, proses: files.filter(({ name }) => name.startsWith("prose")) };
}

/** Means and sums cover the everyday lists. */
export const isEveryday = ({ words }) => words.length <= 64;
