import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The path of the first of these programs on PATH. With none it is undefined, for tests to skip on, and a line
 * says so. Under CI nothing may be skipped, so it throws.
 */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (path) return path;
  if (process.env.CI) throw new Error(`${names[0]} is not on PATH, and under CI its tests may not be skipped.`);
  process.stderr.write(`Skipping the tests that need ${names[0]}: it is not on PATH.\n`);
}
