/** Words of random symbols hold commas, colons and quotes by chance, which must not be taken for a list's. */
import { SAMPLE, share } from "./reading";

/** One character in five of random ASCII is one of these; in a person's list, hardly any. */
const RARE_SYMBOL = /([#$%*+<=>@[\\\]^_`{|}~])\1*/g;
const DENSE_SHARE = 0.08;
const DENSE_VARIETY = 6;

/** A piece with a real word in it, a list marker, or a piece that ends in a separator. */
const ORDERLY =
  /(?:^|["'(,;:|*=])(?:[A-Z]?[a-z]{3}|[A-Z]{4}|[A-Z][a-z]{2})[A-Za-z]*(?:$|["'),;:|*=.!?-])|[^ -~]|^(?:\d+[.)]|[-*])$|[,;:]$/;
const MOST_ORDERLY = 0.25;

export function looksRandom(text: string): boolean {
  const pieces = text.slice(0, SAMPLE).match(/\S+/g) ?? [];
  const sample = pieces.join("");
  const symbols = (sample.match(RARE_SYMBOL) ?? []).map((run) => run[0]);
  const variety = new Set(symbols).size;
  if (variety >= DENSE_VARIETY && symbols.length > DENSE_SHARE * sample.length) return true;
  // A short list has too few symbols to tell by, but it has no real words either.
  return variety >= 2 && pieces.length >= 3 && share(pieces, (piece) => ORDERLY.test(piece)) <= MOST_ORDERLY;
}
