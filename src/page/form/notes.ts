import type { Note, NoteCode, Result, Unplaced } from "../../puzzle/glossary";
import { counted } from "./counted";
import { byId, create } from "./elements";
import { reporting } from "./errors";
import { openSharing } from "./sharing";

type ApplyFix = (fields: Record<string, string>) => void;

/** These only tell what was done. The rest may want acting on, and are coloured so. */
const MERE_NEWS: NoteCode[] = ["split-guessed", "duplicate", "contained", "text-cut"];

function item(tone: "news" | "warning" | "good", message: string, ...extras: Node[]): HTMLElement {
  return create("li", { className: `note ${tone}` }, create("span", {}, message), ...extras);
}

function remedies({ code, fix }: Note, { links }: Result, applyFix: ApplyFix): HTMLElement[] {
  const button = (label: string, onclick: () => unknown): HTMLElement =>
    create("button", { type: "button", onclick }, label);
  if (fix) return [button(fix.label, () => applyFix(fix.fields))];
  if (code !== "link-too-long" || links.puzzle === null) return [];
  return [button("Get the puzzle link", reporting(byId("share"), openSharing))];
}

function unplacedItem(unplaced: Unplaced[]): HTMLElement {
  const lines = unplaced.map(({ word, reason }) => create("li", {}, create("bdi", {}, word), `: ${reason}`));
  return item("warning", `${counted(unplaced.length, "word")} could not be placed:`, create("ul", {}, ...lines));
}

export function showNotes(result: Result, applyFix: ApplyFix): void {
  const unplaced = result.unplaced.length > 0 ? [unplacedItem(result.unplaced)] : [];
  const notes = result.notes.map((note) =>
    item(MERE_NEWS.includes(note.code) ? "news" : "warning", note.message, ...remedies(note, result, applyFix)),
  );
  const list = byId("notes");
  list.replaceChildren(...unplaced, ...notes);
  // A keyboard must be able to scroll a long list, and need not stop at a short one.
  list.tabIndex = list.scrollHeight > list.clientHeight ? 0 : -1;
}

/** What came of "Make it smaller", above the notes. */
export function showOutcome(message: string, gained: boolean): void {
  byId("notes").prepend(item(gained ? "good" : "news", message));
}
