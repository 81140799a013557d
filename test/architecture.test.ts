import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));

const MAY_IMPORT = {
  generate: ["input", "wordsearch", "crossword", "output", "puzzle"],
  input: ["puzzle"],
  wordsearch: ["puzzle"],
  crossword: ["puzzle"],
  output: ["puzzle"],
  puzzle: [],
};

const files = Object.keys(MAY_IMPORT).flatMap((folder) =>
  readdirSync(join(SOURCE, folder), { recursive: true })
    .filter((name) => name.endsWith(".ts") && !name.startsWith("generated"))
    .map((name) => join(SOURCE, folder, name))
    .map((path) => ({ folder, path, code: readFileSync(path, "utf8").replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, "") })),
);

test("imports point down, and the core touches neither Hono nor Node", () => {
  const imports = files.flatMap(({ folder, path, code }) =>
    [...code.matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, target]) => ({ folder, path, target })),
  );
  const isWrong = ({ folder, path, target }) => {
    if (!target.startsWith(".")) return /^(node:|hono)/.test(target);
    const [other] = relative(SOURCE, join(dirname(path), target)).split(/[/\\]/);
    return other !== folder && !MAY_IMPORT[folder].includes(other);
  };
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter(isWrong)).toEqual([]);
});

test("the core uses no clock, no real randomness and no locale", () => {
  const forbidden = /\b(Date|performance|crypto|Intl)\b[.(]|Math\.random|localeCompare|toLocale/;
  expect(files.filter(({ code }) => forbidden.test(code)).map(({ path }) => path)).toEqual([]);
});

test("nothing that shapes a grid uses a function whose rounding differs between runtimes", () => {
  const inexact = /Math\.(exp|log|pow|sin|cos|tan|atan|cbrt|hypot)/;
  const shaping = files.filter(({ folder }) => folder !== "output");
  expect(shaping.filter(({ code }) => inexact.test(code)).map(({ path }) => path)).toEqual([]);
});
