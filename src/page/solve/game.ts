/** What the page's shared controls need from either kind of puzzle. The helps return what to tell the solver. */
export interface Game {
  /** What to do first. */
  opening: string;
  hint(): string;
  check(): string;
  revealWord(): string;
  revealAll(): void;
  standing(): Standing;
  /** Progress as plain data. */
  saved(): unknown;
  /** Takes what `saved` gave. Anything else is a fresh start. */
  restore(saved: unknown): void;
  draw(): void;
}

export interface Standing {
  done: number;
  total: number;
  verb: "found" | "filled";
  solved: boolean;
  /** The solver asked for the whole solution. */
  givenUp: boolean;
}

/** A game calls this after each move, with what to tell the solver. */
export type Report = (message: string) => void;

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
