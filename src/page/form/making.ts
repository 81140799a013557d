import { fieldsFromQuery } from "../../input/query";
import type { Result } from "../../puzzle/glossary";
import { PuzzleError } from "../../puzzle/puzzle-error";
import { byId } from "../elements";
import { compare } from "./compare";
import { counted } from "./counted";
import { announce } from "./elements";
import { clearError, showError, showErrorOn } from "./errors";
import { controlOf, type Fields, fillFields, isFieldName, loosenSplit, maker, readFields, setFields } from "./fields";
import { standBy } from "./local-search";
import { showNotes, showOutcome } from "./notes";
import { showProgress } from "./progress";
import { requestPuzzle } from "./request-puzzle";
import { showBlank, showResult } from "./result-view";
import { type Shown, shown } from "./shown";

/** The engines load this long after the first puzzle, out of its way, for when the network is gone. */
const STAND_BY_MS = 5_000;

let making: { controller: AbortController; end: () => void } | undefined;
/** "Make it smaller" is asked of one puzzle, whereas an effort chosen from the menu holds for the next one too. */
let chosenEffort = "standard";

function stopMaking(): void {
  making?.controller.abort();
  making?.end();
  making = undefined;
}

function showRefusal(error: unknown): void {
  const field = error instanceof PuzzleError ? error.field : null;
  const control = controlOf(field);
  // No control shows the engine, so nobody else could take a bad one out.
  if (field === "engine") setFields({ engine: "" });
  if (control) showErrorOn(error, control);
  else showError(error, byId("make"));
}

function present(state: Shown): void {
  showResult(state);
  showNotes(state.result, (fix) => {
    setFields(fix);
    makeAndGoTo(readFields());
  });
}

/** A seed link that is too long leaves the bare address, but the history's state still brings the puzzle back. */
function record(state: Shown, replace: boolean): void {
  const address = state.result.links.seed ?? "/";
  const isRepeat = JSON.stringify(state.result) === JSON.stringify(shown()?.result);
  if (replace || isRepeat) history.replaceState(state, "", address);
  else history.pushState(state, "", address);
}

/** Undefined when the request was refused, cancelled or overtaken by another. */
async function make(fields: Fields, replace = false): Promise<Result | undefined> {
  stopMaking();
  clearError();
  const controller = new AbortController();
  const { report, end } = showProgress(fields.effort === "best", () => {
    stopMaking();
    announce("Cancelled.");
  });
  making = { controller, end };
  try {
    const result = await requestPuzzle(fields, controller.signal, report);
    stopMaking();
    const pinned = { seed: result.seed, engine: String(result.engine), effort: result.effort };
    setFields(pinned);
    record({ fields: { ...fields, ...pinned }, result }, replace);
    present(shown());
    const notes = byId("notes").childElementCount;
    announce(`${byId("facts").textContent}${notes > 0 ? `, with ${counted(notes, "note")}` : ""}`);
    setTimeout(standBy, STAND_BY_MS);
    return result;
  } catch (error) {
    if (error === controller.signal.reason) return;
    stopMaking();
    showRefusal(error);
  }
}

/** Beside the form the page need not move; under it, the result comes to the top of the screen. */
function goToResult(): void {
  const isBelow = byId("result").offsetTop > maker.offsetTop + maker.offsetHeight;
  byId("result-title").focus({ preventScroll: true });
  byId("result-title").scrollIntoView({ block: isBelow ? "start" : "nearest" });
}

async function makeAndGoTo(fields: Fields): Promise<void> {
  if (await make(fields)) goToResult();
}

/** The link's own fields are sent, not the form's rendering of them, so that the puzzle is exactly the link's. */
async function openSeedLink(fields: Fields): Promise<void> {
  if (!(await make(fields, true))) return;
  goToResult();
  await loosenSplit();
}

async function makeSmaller(): Promise<void> {
  const { fields, result: before } = shown();
  const after = await make({ ...fields, effort: "best" });
  if (!after) return;
  const { message, gained } = compare(before, after);
  showOutcome(message, gained);
  announce(message);
  goToResult();
}

/** Mail and chat apps add parameters of their own, which are no concern of the request. */
function fieldsOfAddress(): Fields {
  const pairs = [...new URLSearchParams(location.search)];
  return fieldsFromQuery(pairs.filter(([name]) => isFieldName(name) || name === "word" || name === "clue")) as Fields;
}

function openAddress(): void {
  stopMaking();
  clearError();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (shown()) {
    fillFields(shown().fields);
    present(shown());
    loosenSplit();
    return;
  }
  showBlank();
  try {
    const fields = fieldsOfAddress();
    if (Object.keys(fields).length > 0) fillFields(fields);
    if (fields.words || fields.text) openSeedLink(fields);
  } catch (error) {
    showRefusal(error);
  }
}

export function setUpMaking(): void {
  maker.addEventListener("submit", (event) => {
    event.preventDefault();
    makeAndGoTo(readFields());
  });
  byId<HTMLSelectElement>("effort").addEventListener("change", () => {
    chosenEffort = byId<HTMLSelectElement>("effort").value;
  });
  byId("another").addEventListener("click", () => {
    const { seed, engine, ...fields } = readFields();
    make({ ...fields, effort: chosenEffort });
  });
  byId("smaller").addEventListener("click", makeSmaller);
  addEventListener("popstate", openAddress);
  openAddress();
}
