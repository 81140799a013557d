/**
 * Cuts Noto Sans down to Latin, Greek and Cyrillic, and writes two modules: the widths that lay out every sheet,
 * and the font files that only a PDF needs.
 */
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { create, type Font } from "@cantoo/fontkit";

const require = createRequire(import.meta.url);
const subsetFont: (font: Uint8Array, text: string, options: object) => Promise<Buffer> = require("subset-font");

const PACKAGE = "@expo-google-fonts/noto-sans";
const FOLDER = new URL("../output/generated/", import.meta.url);

const RANGES = [
  [0x0020, 0x007e], // ASCII
  [0x00a0, 0x036f], // Latin, phonetic letters, combining accents
  [0x0370, 0x052f], // Greek, Cyrillic
  [0x1e00, 0x1fff], // Vietnamese and other Latin, polytonic Greek
  [0x2000, 0x20bf], // punctuation, raised and lowered digits, currencies
  [0x2100, 0x22ff], // ™ and №, fractions, the minus sign
  [0x2c60, 0x2c7f], // capitals of phonetic letters, which African alphabets use
  [0xa789, 0xa7b7],
];

/** The copyright and the licence, which the licence asks every copy to carry. */
const CREDIT_NAME_IDS = [0, 13, 14];

async function cutWeight(weight: string): Promise<{ characters: string; widths: number[]; file: string }> {
  const whole = await readFile(require.resolve(`${PACKAGE}/${weight}/NotoSans_${weight}.ttf`));
  const font = create(whole) as Font;
  const points = font.characterSet.filter((point) => RANGES.some(([first, last]) => point >= first && point <= last));
  const characters = String.fromCodePoint(...points);
  // Without ligatures and kerning, a text's width is the sum of its characters', and the font opens far faster.
  const cut = await subsetFont(whole, characters, {
    targetFormat: "sfnt",
    dropTables: ["GSUB", "GPOS", "GDEF", "STAT"],
    noHinting: true,
    preserveNameIds: CREDIT_NAME_IDS,
  });
  const widths = points.map((point) => ((font.glyphForCodePoint(point)?.advanceWidth ?? 0) * 1000) / font.unitsPerEm);
  return { characters, widths, file: cut.toString("base64") };
}

function moduleOf(exports: Record<string, unknown>): string {
  const type = (value: unknown): string => (Array.isArray(value) ? "number[]" : "string");
  return Object.entries(exports)
    .map(([name, value]) => `export const ${name}: ${type(value)} = ${JSON.stringify(value)};\n`)
    .join("");
}

export async function cutFont(): Promise<void> {
  const regular = await cutWeight("400Regular");
  const bold = await cutWeight("700Bold");
  if (regular.characters !== bold.characters) throw new Error("the two weights hold different characters.");
  const licence = await readFile(require.resolve(`${PACKAGE}/LICENSE_FONT`), "utf8");
  await mkdir(FOLDER, { recursive: true });
  await writeFile(
    new URL("font-widths.ts", FOLDER),
    moduleOf({ CHARACTERS: regular.characters, REGULAR_WIDTHS: regular.widths, BOLD_WIDTHS: bold.widths }),
  );
  // Bundlers keep a comment that opens with "/*!".
  await writeFile(
    new URL("font-files.ts", FOLDER),
    `/*! Noto Sans. ${licence} */\n${moduleOf({ REGULAR_FILE: regular.file, BOLD_FILE: bold.file })}`,
  );
}
