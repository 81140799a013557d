import * as fontkit from "@cantoo/fontkit";
import { PDFDocument, type PDFFont, PDFName } from "@cantoo/pdf-lib";
import { strToU8 } from "fflate";
import type { RenderOptions, Result } from "../puzzle/glossary";
import { PuzzleError } from "../puzzle/puzzle-error";
import { BLACK, coordinates, type Drawing, type Path, rounded, type Text } from "./drawing";
import { BOLD_FILE, REGULAR_FILE } from "./generated/font-files";
import { sheetPages } from "./sheet";
import { sheetTitle } from "./sheet-header";
import { isInFont, textWidth } from "./text-width";

const OPERATORS = { M: "m", L: "l", C: "c", Z: "h" };
const SHARE_LEFT_OF_ANCHOR = { left: 0, centre: 0.5, right: 1 };
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

interface Face {
  name: string;
  file: Uint8Array;
  /** Places combining accents, which pdf-lib leaves where they fall. */
  shaper: fontkit.Font;
}

type EmbeddedFace = Face & { font: PDFFont; glyphs: Map<string, string> };

function face(name: string, base64: string): Face {
  const file = strToU8(atob(base64), true);
  return { name, file, shaper: fontkit.create(file) as fontkit.Font };
}

const FACES = [face("NotoSans-Regular", REGULAR_FILE), face("NotoSans-Bold", BOLD_FILE)];

function refuseMissingCharacters(pages: Drawing[]): void {
  const texts = pages.flatMap(({ shapes }) => shapes.map((shape) => (shape.kind === "text" ? shape.text : "")));
  const missing = [...new Set(texts.join("").replace(INVISIBLE, ""))].filter((character) => !isInFont(character));
  if (missing.length === 0) return;
  const examples = missing.slice(0, 5).map((character) => JSON.stringify(character));
  throw new PuzzleError(
    "impossible",
    "format",
    `The PDF's font covers Latin, Greek and Cyrillic, and lacks ${examples.join(", ")}${missing.length > 5 ? " and others" : ""}. ` +
      "Print the puzzle from your browser instead, which can also save it as a PDF, or ask for format=svg.",
  );
}

function rgb(colour: string): string {
  if (colour === BLACK) return "0 0 0";
  return [1, 3, 5].map((at) => rounded(Number.parseInt(colour.slice(at, at + 2), 16) / 255)).join(" ");
}

function pathOperators({ strokes, fill, pen }: Path): string {
  const figure = strokes.map((stroke) => `${coordinates(stroke)} ${OPERATORS[stroke.verb]}`);
  const paint = pen ? `${rgb(pen.colour)} RG ${rounded(pen.width)} w` : `${rgb(fill ?? BLACK)} rg`;
  return `${paint}\n${figure.join("\n")} ${pen ? "S" : "f"}`;
}

function showText(text: string, size: number, { font, shaper, glyphs }: EmbeddedFace): string {
  const codes = [...text].map((character) => {
    if (!glyphs.has(character)) glyphs.set(character, font.encodeText(character).asString());
    return glyphs.get(character);
  });
  if (!/\p{M}/u.test(text)) return `<${codes.join("")}> Tj`;
  const positions = shaper.layout(text).positions ?? [];
  const placed = positions.map(
    ({ xOffset, yOffset }, index) =>
      `${rounded((yOffset * size) / 1000)} Ts [${-xOffset} <${codes[index]}> ${xOffset}] TJ`,
  );
  return `${placed.join(" ")} 0 Ts`;
}

function textOperators({ text, at: [x, y], align, size, bold, colour = BLACK }: Text, faces: EmbeddedFace[]): string {
  const visible = text.replace(INVISIBLE, "");
  const chosen = faces[bold ? 1 : 0];
  const left = x - SHARE_LEFT_OF_ANCHOR[align] * size * textWidth(visible, bold);
  const place = `/${chosen.name} ${rounded(size)} Tf 1 0 0 -1 ${rounded(left)} ${rounded(y)} Tm`;
  return ["BT", rgb(colour), "rg", place, showText(visible, size, chosen), "ET"].join(" ");
}

function addPage(document: PDFDocument, { width, height, shapes }: Drawing, faces: EmbeddedFace[]): void {
  const { node } = document.addPage([width, height]);
  for (const { name, font } of faces) node.setFontDictionary(PDFName.of(name), font.ref);
  // pdf-lib's drawText and drawSvgPath make dozens of objects for each shape, and a grid may have 40,000.
  const operators = shapes.map((shape) => (shape.kind === "text" ? textOperators(shape, faces) : pathOperators(shape)));
  const yDownwards = `1 0 0 -1 0 ${height} cm`;
  const stream = document.context.flateStream(strToU8([yDownwards, ...operators].join("\n")));
  node.addContentStream(document.context.register(stream));
}

export async function pdfFile(result: Result, options: RenderOptions): Promise<Uint8Array> {
  const pages = sheetPages(result, options);
  refuseMissingCharacters(pages);
  // With no dates in it, one puzzle always gives the same bytes.
  const document = await PDFDocument.create({ updateMetadata: false });
  document.registerFontkit(fontkit);
  document.setTitle(sheetTitle(result));
  document.setCreator("Wordloom");
  document.setLanguage(result.lang);
  const faces: EmbeddedFace[] = [];
  for (const each of FACES) {
    const font = await document.embedFont(each.file, { subset: true, customName: `WDLOOM+${each.name}` });
    faces.push({ ...each, font, glyphs: new Map() });
  }
  for (const page of pages) addPage(document, page, faces);
  return document.save({ useObjectStreams: false, objectsPerTick: Number.POSITIVE_INFINITY });
}
