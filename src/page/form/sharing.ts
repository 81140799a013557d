import { byId } from "../elements";
import { copy } from "./clipboard";
import { svgElement } from "./elements";
import { onPress } from "./errors";
import { shown } from "./shown";

/** Past this a code has more than 150 squares a side, which a phone cannot read off a screen. */
const MAX_QR_CHARACTERS = 2_300;

const linkField = byId<HTMLInputElement>("puzzle-link");

function absolute(path: string | null): string {
  return location.origin + path;
}

export async function openSharing(): Promise<void> {
  const link = absolute(shown().result.links.puzzle);
  const fits = link.length <= MAX_QR_CHARACTERS;
  if (fits) {
    const { renderSVG } = await import("uqr");
    byId("qr-code").replaceChildren(svgElement(renderSVG(link, { ecc: "L", border: 4 })));
  }
  byId("qr-code").hidden = !fits;
  byId("qr-missing").hidden = fits;
  byId("seed-link-warning").hidden = shown().result.links.seed === null;
  linkField.value = link;
  byId<HTMLAnchorElement>("open-puzzle-link").href = link;
  byId<HTMLDialogElement>("share-dialog").showModal();
}

export function setUpSharing(): void {
  onPress("copy-seed-link", (button) => copy(absolute(shown().result.links.seed), button));
  onPress("share", openSharing);
  onPress("copy-puzzle-link", (button) => copy(linkField.value, button));
  linkField.addEventListener("focus", () => linkField.select());
}
