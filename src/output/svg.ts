import type { RenderOptions, Result } from "../puzzle/glossary";
import { type Drawing, moved } from "./drawing";
import { sheetPages } from "./sheet";
import { sheetTitle } from "./sheet-header";
import { svgMarkup } from "./svg-markup";

function svgOf(result: Result, drawing: Drawing): string {
  return svgMarkup(drawing, { label: sheetTitle(result), lang: result.lang, unit: "pt" });
}

/** One SVG for each page, margins included, for a browser to print. */
export function svgPages(result: Result, options: RenderOptions): string[] {
  return sheetPages(result, options).map((page) => svgOf(result, page));
}

/** SVG has no pages, so one file holds them one below another. */
export function svgFile(result: Result, options: RenderOptions): string {
  const pages = sheetPages(result, options);
  const { width, height } = pages[0];
  const shapes = pages.flatMap((page, index) => moved(page.shapes, 0, index * height));
  return svgOf(result, { width, height: pages.length * height, shapes });
}
