import { byId } from "../elements";

export function svgElement(source: string): SVGElement {
  return new DOMParser().parseFromString(source, "image/svg+xml").documentElement as Element as SVGElement;
}

/** Tells a screen reader what has just changed. */
export function announce(message: string): void {
  byId("status").textContent = message;
}
