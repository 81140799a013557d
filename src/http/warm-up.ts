import { generate } from "../generate/generate";
import { parseRequest } from "../input/request";
import { KINDS } from "../puzzle/glossary";

/** Words, commas and clues each take their own way through the reader. */
const LISTS = ["otter badger heron toad", "otter, sea lion, heron", "otter: It swims\nheron: It wades"];

/**
 * Functions and regular expressions are compiled when they first run. A Worker may take a second to start but, on the
 * free plan, only 10 ms for a request, so a few throwaway puzzles move that work to the start.
 */
export function warmUp(): void {
  for (const kind of KINDS) {
    for (const words of LISTS) generate({ ...parseRequest({ words, effort: "draft" }, kind), seed: "1" });
  }
}
