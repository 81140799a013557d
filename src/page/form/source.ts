// The source is what a puzzle is made from: the list of words, or the prose.
import { byId } from "../elements";
import { clearError } from "./errors";
import { chosenMode, maker, setFields } from "./fields";

const undoButton = byId("undo");
let replaced: Record<string, string> = {};

export function sourceArea(): HTMLTextAreaElement {
  return byId(chosenMode() === "prose" ? "text" : "words");
}

/** Puts other text in, and offers Undo when that costs what was there. */
export function replaceSource(text: string, split: string): void {
  const { name, value } = sourceArea();
  const withSplit = (how: string): Record<string, string> => (name === "words" ? { split: how } : {});
  replaced = { [name]: value, ...withSplit(byId<HTMLSelectElement>("split").value) };
  clearError();
  setFields({ [name]: text, ...withSplit(split) });
  sourceArea().scrollTop = 0;
  undoButton.hidden = value.trim() === "" || value === text;
}

export function setUpSource(): void {
  undoButton.addEventListener("click", () => {
    setFields(replaced);
    sourceArea().focus();
  });
  maker.addEventListener("input", ({ target }) => {
    if (["words", "text", "kind"].includes((target as HTMLInputElement).name)) undoButton.hidden = true;
  });
}
