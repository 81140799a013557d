import { byId } from "../elements";
import { celebrate } from "./celebration";
import { keepFocusOnPress } from "./elements";
import type { Game, Report, Standing } from "./game";
import { savedProgress } from "./saved-progress";

function showStanding({ done, total, verb, solved, givenUp }: Standing, message: string): void {
  byId("tally").textContent = `${done} of ${total} ${verb}`;
  Object.assign(byId("meter"), { max: total, value: done });
  byId("puzzle").classList.toggle("solved", solved && !givenUp);
  // Not `disabled`, which would drop the focus of whoever has just pressed one of them.
  for (const id of ["hint", "check", "reveal"]) byId(id).ariaDisabled = String(solved);
  const ending = givenUp ? "This is the solution." : "Solved. Well done!";
  byId("status").textContent = solved ? ending : message;
}

function onPress(id: string, action: () => void): void {
  const button = byId(id);
  button.addEventListener("click", () => {
    if (button.ariaDisabled !== "true") action();
  });
}

/** Any of the dialog's buttons closes it, and so does a press outside it. */
function opensDialog(id: string): void {
  const dialog = byId<HTMLDialogElement>(`${id}-dialog`);
  dialog.setAttribute("closedby", "any");
  onPress(id, () => dialog.showModal());
  for (const button of dialog.querySelectorAll("button")) button.addEventListener("click", () => dialog.close());
}

/** Runs a game: its saved progress, the buttons that both kinds share, and its ending. */
export function play(token: string, start: (report: Report) => Game): void {
  const storage = savedProgress(token);
  const game = start(report);
  let wasSolved = false;

  function show(message: string): Standing {
    game.draw();
    const standing = game.standing();
    showStanding(standing, message);
    wasSolved = standing.solved;
    return standing;
  }

  function report(message: string): void {
    const wasOpen = !wasSolved;
    const { solved, givenUp } = show(message);
    byId("unsaved").hidden = storage.save(game.saved());
    if (wasOpen && solved && !givenUp) celebrate();
  }

  function resume(): void {
    game.restore(storage.load());
    show(game.opening);
  }

  opensDialog("reveal");
  opensDialog("restart");
  keepFocusOnPress(byId("hint"));
  keepFocusOnPress(byId("check"));
  onPress("hint", () => report(game.hint()));
  onPress("check", () => report(game.check()));
  onPress("reveal-word", () => report(game.revealWord()));
  onPress("reveal-all", () => {
    game.revealAll();
    report("");
  });
  onPress("restart-now", () => {
    game.restore(null);
    report(game.opening);
  });
  onPress("print", () => print());
  storage.watch(resume);
  resume();
}
