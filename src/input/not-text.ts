import { PuzzleError } from "../puzzle/puzzle-error";

/** `what` is a kind of file, such as "a PDF". */
export function notText(what: string, field: string): PuzzleError {
  const message = `This file is ${what}, which cannot be read. Copy the words out of it and paste them, or save them as plain text, "CSV UTF-8" or .xlsx.`;
  return new PuzzleError("unreadable-file", field, message);
}
