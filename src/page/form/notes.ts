import type { Note, NoteCode, Result, Unplaced } from "../../puzzle/glossary";
import { byId, create } from "../elements";
import { counted } from "./counted";
import { reporting } from "./errors";
import { openSharing } from "./sharing";

type ApplyFix = (fields: Record<string, string>) => void;

/** These only tell what was done. The rest may want acting on, and are coloured so. */
const MERE_NEWS: NoteCode[] = ["split-guessed", "duplicate", "contained", "text-cut"];
const UNFOLDED = 4;

function item(tone: "news" | "warning" | "good", message: string, ...extras: Node[]): HTMLElement {
  return create("li", { className: `note ${tone}` }, create("span", {}, message), ...extras);
}

/** Hundreds of items would push the puzzle out of sight, so all but the first few wait behind a button. */
function folded(items: HTMLElement[], noun: string): HTMLElement[] {
  if (items.length <= UNFOLDED + 1) return items;
  const rest = items.slice(UNFOLDED);
  const onclick = (): void => {
    more.replaceWith(...rest);
    rest[0].tabIndex = -1;
    rest[0].focus();
  };
  const label = `Show ${counted(rest.length, `more ${noun}`)}`;
  const more = create("li", {}, create("button", { type: "button", className: "quiet", onclick }, label));
  return [...items.slice(0, UNFOLDED), more];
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
  return item(
    "warning",
    `${counted(unplaced.length, "word")} could not be placed:`,
    create("ul", {}, ...folded(lines, "word")),
  );
}

export function showNotes(result: Result, applyFix: ApplyFix): void {
  const unplaced = result.unplaced.length > 0 ? [unplacedItem(result.unplaced)] : [];
  // A note with a fix is never the one to be folded away.
  const notes = result.notes
    .toSorted((a, b) => Number(!a.fix) - Number(!b.fix))
    .map((note) =>
      item(MERE_NEWS.includes(note.code) ? "news" : "warning", note.message, ...remedies(note, result, applyFix)),
    );
  byId("notes").replaceChildren(...unplaced, ...folded(notes, "note"));
}

/** What came of "Make it smaller", above the notes. */
export function showOutcome(message: string, gained: boolean): void {
  byId("notes").prepend(item(gained ? "good" : "news", message));
}
