import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import lockfile from "../../package-lock.json";
import { crossword, wordsearch } from "../../src/index";
import { runProgram } from "../support/cli";
import { findProgram } from "../support/programs";
import { CLUES } from "../support/samples";

const SOURCES = ["package.json", "package-lock.json", ".npmrc", ".gitignore", "tsconfig.json", "LICENSE", "src"];
const INSTALL_TIMEOUT = 600_000;

const USER_PROGRAM = `
import { crossword, openLink, PuzzleError, render, type WordsearchResult, wordsearch } from "wordloom";

const search: WordsearchResult = wordsearch({ words: ["otter", "toad"], level: "easy", directions: "E,S", seed: 1 });
const cross = crossword({ words: [{ word: "otter", clue: "A swimmer" }, "toad"], seed: 1 });
const pdf: Uint8Array = await render(openLink(cross.links.puzzle ?? ""), { format: "pdf" });
const text: string = await render(search, { format: "txt" });
let code = "";
try {
  // @ts-expect-error There is no such level.
  wordsearch({ words: "otter", level: "tricky" });
} catch (error) {
  if (error instanceof PuzzleError) code = error.code;
}
console.log(JSON.stringify({ text, grid: cross.grid, pdf: new TextDecoder().decode(pdf.slice(0, 5)), code }));
`;

let root;
beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), "wordloom-package-"));
});
afterAll(() => rmSync(root, { recursive: true }), INSTALL_TIMEOUT);

async function run(cwd, program, ...args) {
  const { code, stdout, stderr } = await runProgram(program, args, { cwd });
  expect(code, `${program} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** Packing builds afresh, which must not happen in the checkout while other tests run from its build. */
function copyOfSources(name) {
  const folder = join(root, name);
  for (const path of SOURCES) cpSync(path, join(folder, path), { recursive: true });
  rmSync(join(folder, "src/output/generated"), { recursive: true, force: true });
  return folder;
}

async function tarball() {
  const folder = copyOfSources("packed");
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  const said = await run(folder, "npm", "pack");
  return join(folder, said.trim().split("\n").at(-1));
}

async function gitUrl() {
  const folder = copyOfSources("repository");
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"];
  await run(folder, "git", "init");
  await run(folder, "git", "add", ".");
  await run(folder, "git", ...author, "commit", "--message", "Start");
  return `git+${pathToFileURL(folder)}`;
}

/** The lockfile's versions are the ones in npm's cache, so no network is needed. npm drops those that nothing needs. */
async function installInNewProject(source) {
  const project = join(mkdtempSync(join(root, "user-")), "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  const packages = { ...lockfile.packages, "": {} };
  writeFileSync(join(project, "package-lock.json"), JSON.stringify({ lockfileVersion: 3, packages }));
  await run(project, "npm", "install", "--prefer-offline", "--no-audit", "--engine-strict", source);
  return project;
}

describe.for([
  ["npm pack's tarball", tarball, true],
  ["a git URL", gitUrl, findProgram("git")],
])("installed from %s", ([, source, possible]) => {
  if (!possible) return test.skip("needs git");
  let project;
  beforeAll(async () => {
    project = await installInNewProject(await source());
  }, INSTALL_TIMEOUT);

  test("it brings no build tools", () => {
    const installed = (name) => existsSync(join(project, "node_modules", name));
    expect(["wordloom", "wrangler", "miniflare", "workerd", "esbuild"].filter(installed)).toEqual(["wordloom"]);
  });

  test("npx wordloom makes both kinds of puzzle and a PDF", async () => {
    const npx = (...args) =>
      run(project, "npx", "--no", "--offline", "wordloom", ...args, "--words", CLUES, "--seed=1");
    expect(await npx("wordsearch")).toContain(wordsearch({ words: CLUES, seed: 1 }).text.solution);
    await npx("crossword", "--solution", "key.txt", "--out", "sheet.pdf");
    expect(readFileSync(join(project, "key.txt"), "utf8")).toBe(crossword({ words: CLUES, seed: 1 }).text.solution);
    expect(readFileSync(join(project, "sheet.pdf"), "latin1")).toMatch(/^%PDF-/);
  });

  test("a strict TypeScript program compiles against it, and runs", async () => {
    writeFileSync(join(project, "main.mts"), USER_PROGRAM);
    const tsc = resolve("node_modules/typescript/bin/tsc");
    await run(project, process.execPath, tsc, "--strict", "--module", "nodenext", "--target", "es2022", "main.mts");
    expect(JSON.parse(await run(project, process.execPath, "main.mjs"))).toEqual({
      text: wordsearch({ words: ["otter", "toad"], level: "easy", seed: 1 }).text.puzzle,
      grid: crossword({ words: [{ word: "otter", clue: "A swimmer" }, "toad"], seed: 1 }).grid,
      pdf: "%PDF-",
      code: "invalid-field",
    });
  });
});
