import { create } from "../elements";
import { announce } from "./elements";
import { showError } from "./errors";

const CONFIRMATION_MS = 1_800;

/** The button itself says that it worked, without changing its size or its name. */
export async function copy(text: string, button: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return showError(
      "The browser would not let this page copy. Select the text or the link, and copy it yourself.",
      button,
    );
  }
  const confirmation = create("span", { className: "copied", ariaHidden: "true" }, "Copied");
  button.append(confirmation);
  announce("Copied.");
  setTimeout(() => confirmation.remove(), CONFIRMATION_MS);
}
