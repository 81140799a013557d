import type { Size } from "../puzzle/glossary";

/** The sides that a request fixed, as a message names them. */
export function sidesAsked({ rows, cols }: Partial<Size>): string {
  if (rows !== undefined && cols !== undefined) return `${rows} x ${cols}`;
  if (rows !== undefined) return `a grid of ${rows} row${rows === 1 ? "" : "s"}`;
  return cols === undefined ? "any grid" : `a grid of ${cols} column${cols === 1 ? "" : "s"}`;
}
