import { PuzzleError } from "../../puzzle/puzzle-error";
import { announce, create } from "./elements";

const CONFIRMATION_MS = 1_800;

/** The button itself says that it worked, without changing its size or its name. */
export async function copy(text: string, button: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    throw new PuzzleError(
      "invalid-field",
      null,
      "The browser would not let this page copy. Select it and copy it by hand.",
    );
  }
  const confirmation = create("span", { className: "copied", ariaHidden: "true" }, "Copied");
  button.append(confirmation);
  announce("Copied.");
  setTimeout(() => confirmation.remove(), CONFIRMATION_MS);
}
