import type { Note, Result, Unplaced } from "../../puzzle/glossary";
import { counted } from "./counted";
import { byId, create } from "./elements";
import { reporting } from "./errors";
import { openSharing } from "./sharing";

export type ApplyFix = (fields: Record<string, string>) => void;

function item(message: string, ...extras: Node[]): HTMLElement {
  return create("li", { className: "note" }, create("span", {}, message), ...extras);
}

function button(label: string, onclick: () => unknown): HTMLElement {
  return create("button", { type: "button", onclick }, label);
}

function noteItem({ code, message, fix }: Note, { links }: Result, applyFix: ApplyFix): HTMLElement {
  if (fix)
    return item(
      message,
      button(fix.label, () => applyFix(fix.fields)),
    );
  if (code !== "link-too-long" || links.puzzle === null) return item(message);
  return item(message, button("Get the puzzle link", reporting(byId("share"), openSharing)));
}

function unplacedItem(unplaced: Unplaced[]): HTMLElement {
  const lines = unplaced.map(({ word, reason }) => create("li", {}, create("bdi", {}, word), `: ${reason}`));
  return item(`${counted(unplaced.length, "word")} could not be placed:`, create("ul", { tabIndex: 0 }, ...lines));
}

export function showNotes(result: Result, applyFix: ApplyFix): void {
  const unplaced = result.unplaced.length > 0 ? [unplacedItem(result.unplaced)] : [];
  byId("notes").replaceChildren(...unplaced, ...result.notes.map((note) => noteItem(note, result, applyFix)));
}

/** Good news, above the notes. */
export function showOutcome(message: string): void {
  byId("notes").prepend(create("li", { className: "note good" }, message));
}
