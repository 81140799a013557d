import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

const AT_START = /(?:from|import)"(\.[^"]+)"/g;
const EVER = /(?:from|import\(?)"(\.[^"]+)"/g;

/** The code of the Worker and of every module that it reaches by such imports. */
function codeReached(imports) {
  const paths = new Set(["dist/worker.js"]);
  let code = "";
  for (const path of paths) {
    const module = readFileSync(path, "utf8");
    for (const [, name] of module.matchAll(imports)) paths.add(join(path, "..", name));
    code += module;
  }
  return code;
}

test("the whole Worker is under 1 MB compressed", () => {
  expect(gzipSync(codeReached(EVER)).length).toBeLessThan(1_000_000);
});

test.each([
  ["PDF", "FontDescriptor"],
  ["spreadsheet", "sharedStrings"],
])("the %s code is not loaded at start-up", (_, mark) => {
  expect([AT_START, EVER].map((imports) => codeReached(imports).includes(mark))).toEqual([false, true]);
});
