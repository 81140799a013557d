import { byId } from "../elements";
import { counted } from "./counted";
import { svgElement } from "./elements";
import { onPress, reporting } from "./errors";
import { sheetChoices } from "./sheet-choices";
import { shown } from "./shown";

/** Printing cannot wait for a module, so it is held from the first puzzle on. */
let drawing: typeof import("./drawing") | undefined;

export async function loadDrawing(): Promise<typeof import("./drawing")> {
  drawing ??= await import("./drawing");
  return drawing;
}

function pages(): SVGElement[] {
  return drawing && shown() ? drawing.svgPages(shown().result, sheetChoices()).map(svgElement) : [];
}

async function preview(): Promise<void> {
  byId("page-count").textContent = "No pages";
  byId("preview-pages").replaceChildren();
  const { fitsQrCode } = await loadDrawing();
  const link = shown().result.links.puzzle;
  byId("sheet-qr-missing").hidden = link === null || fitsQrCode(location.origin + link);
  const drawn = pages();
  byId("page-count").textContent = counted(drawn.length, "page");
  byId("preview-pages").replaceChildren(...drawn);
}

/** Whatever starts the printing, the browser's own menu included, prints the sheets and not the form. */
function layOutSheets(): void {
  byId("sheets").replaceChildren();
  byId("sheets").dataset.paper = sheetChoices().paper;
  byId("sheets").append(...pages());
}

export function setUpPrinting(): void {
  const showPreview = reporting(byId("print-now"), preview);
  byId("print-or-pdf").addEventListener("click", () => {
    byId<HTMLDialogElement>("print-dialog").showModal();
    showPreview();
  });
  byId("sheet-choices").addEventListener("change", showPreview);
  onPress("print-now", async () => {
    await preview();
    print();
  });
  addEventListener("beforeprint", reporting(byId("print-or-pdf"), layOutSheets));
}
