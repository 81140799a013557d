import type { Result } from "../../puzzle/glossary";
import type { Fields } from "./fields";

/** A result with the fields that make it again. It is also the state of an entry in the browser's history. */
export interface Shown {
  fields: Fields;
  result: Result;
}

/** The puzzle on show. Null before there is one, when none of the buttons that ask for it can be pressed. */
export function shown(): Shown {
  return history.state;
}
