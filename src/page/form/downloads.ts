import { contentType, fileName } from "../../output/download";
import type { Format, RenderOptions } from "../../puzzle/glossary";
import { create } from "../elements";
import { announce } from "./elements";
import { onPress, reporting } from "./errors";
import { sheetChoices } from "./sheet-choices";
import { shown } from "./shown";

/** Long enough for any browser to have read the file, even one that first asks where to put it. */
const KEEP_FILE_MS = 60_000;

function save(contents: string | Uint8Array, name: string, format: Format): void {
  const href = URL.createObjectURL(new Blob([contents as BlobPart], { type: contentType(format) }));
  create("a", { href, download: name }).click();
  announce(`Downloaded ${name}.`);
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/** Files are made here and not by the Worker, so that a puzzle too long for a link has them too. */
async function download(format: Format, button: HTMLElement): Promise<void> {
  const { result } = shown();
  const options: RenderOptions = format === "svg" || format === "pdf" ? { ...sheetChoices(), format } : { format };
  button.ariaBusy = "true";
  try {
    const { render } = await import("../../output/render");
    save(await render(result, options), fileName(result, options), format);
  } finally {
    button.ariaBusy = null;
  }
}

export function setUpDownloads(): void {
  for (const view of ["puzzle", "solution"] as const) {
    onPress(`download-${view}`, () => {
      const { result } = shown();
      save(result.text[view], fileName(result, { format: "txt", view }), "txt");
    });
  }
  for (const button of document.querySelectorAll<HTMLElement>("[data-format]")) {
    button.addEventListener(
      "click",
      reporting(button, () => download(button.dataset.format as Format, button)),
    );
  }
}
