import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { PDFDocument } from "@cantoo/pdf-lib";
import { renderSVG } from "uqr";
import { describe, expect, test } from "vitest";
import { madeUpWords } from "../output/samples";
import { hasChromium } from "../support/chromium";
import { ANIMALS, CLUES, eventually, useSite } from "./form-page";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const WORDSEARCH = { words: ANIMALS, seed: "1", title: "At the zoo" };
const CROSSWORD = { kind: "crossword", words: CLUES, seed: "1" };

const linkTo = (fields) => `/?${new URLSearchParams(fields)}`;

async function pageSizes(pdf) {
  const pages = (await PDFDocument.load(pdf)).getPages();
  return pages.map((page) => `${Math.round(page.getWidth() / 10)} x ${Math.round(page.getHeight() / 10)}`);
}
const LETTER = "61 x 79";

describe.skipIf(!hasChromium)("what can be done with a result", () => {
  const site = useSite();

  test("the texts and the seed link are copied and downloaded exactly", async () => {
    const form = await site.visit(linkTo(WORDSEARCH));
    const { text, links } = await site.api(WORDSEARCH);
    for (const [view, name] of [
      ["puzzle", "at-the-zoo.txt"],
      ["solution", "at-the-zoo-solution.txt"],
    ]) {
      await form.button(`Copy the ${view}`).click();
      await eventually(form.clipboard).toBe(text[view]);
      expect(await form.download(`Download the ${view}`)).toEqual({ name, bytes: Buffer.from(text[view]) });
    }
    await form.button("Copy seed link").click();
    await eventually(form.clipboard).toBe(site.url(links.seed));
  });

  test("the picture has its numbers, and its answers only when asked", async () => {
    const form = await site.visit(linkTo(CROSSWORD));
    await form.settled();
    const drawn = async () => (await form.page.locator("#picture text").allTextContents()).join("");
    expect(await drawn()).toMatch(/^\d+$/);
    await form.page.getByLabel("Show answers").check();
    const letters = (await site.api(CROSSWORD)).grid.flat().join("").toUpperCase();
    await eventually(async () => (await drawn()).replace(/\d/g, "")).toBe(letters);
  });

  test("a Hebrew grid's text keeps its letters under their column numbers", async () => {
    const fields = { words: "שלום לחם ילד ירח", seed: "1" };
    const form = await site.visit(linkTo(fields));
    const { text, cols } = await site.api(fields);
    expect(await form.texts()).toEqual(text);
    const lefts = await form.page.$$eval("#puzzle-text .cell", (cells) =>
      cells.map((cell) => Math.round(cell.getBoundingClientRect().left)),
    );
    const columns = [...new Set(lefts)].sort((a, b) => a - b);
    expect(columns).toHaveLength(cols);
    expect(lefts).toEqual(lefts.map((_, at) => columns[at % cols]));
  });

  test("Share to solve gives the puzzle link, its QR code, and a warning about the seed link", async () => {
    const form = await site.visit(linkTo(WORDSEARCH));
    const link = site.url((await site.api(WORDSEARCH)).links.puzzle);
    await form.button("Share to solve").click();
    await form.button("Copy puzzle link").click();
    await eventually(form.clipboard).toBe(link);
    expect(await form.page.getByRole("link", { name: "Open it" }).getAttribute("href")).toBe(link);
    expect(renderSVG(link, { border: 4 })).toContain(await form.page.locator("#qr-code path").getAttribute("d"));
    expect(await form.page.getByRole("dialog").textContent()).toMatch(/seed link.*shows the answers/);
  });

  test("the print dialog says when the sheet has no QR code", async () => {
    const form = await site.visit("/");
    for (const [count, isMissing] of [
      [10, false],
      [200, true],
    ]) {
      await form.make(madeUpWords(count).join(" "));
      await form.button("Print or PDF").click();
      await form.page.locator("#preview-pages svg").first().waitFor();
      expect(await form.page.getByText("This sheet has no QR code").isVisible()).toBe(isMissing);
      await form.page.keyboard.press("Escape");
    }
  });

  test("downloads are the API's own files, with the choices made", async () => {
    const form = await site.visit(linkTo(CROSSWORD));
    const { links } = await site.api(CROSSWORD);
    const served = async (ending) => Buffer.from(await (await fetch(site.url(links.puzzle + ending))).arrayBuffer());
    for (const format of ["ipuz", "puz"]) {
      expect(await form.download(format)).toEqual({ name: `crossword-1.${format}`, bytes: await served(`.${format}`) });
    }
    await form.button("Print or PDF").click();
    const choices = { view: "solution", paper: "letter", print: "large", letters: "lower" };
    for (const [name, value] of Object.entries(choices)) await form.field(name).selectOption(value);
    expect((await form.download("Download SVG")).bytes).toEqual(await served(`.svg?${new URLSearchParams(choices)}`));
    await form.field("view").selectOption("both");
    expect(await pageSizes((await form.download("Download PDF")).bytes)).toEqual([LETTER, LETTER]);
  });

  test("a script that PDF and puz cannot hold is refused there, and prints from the browser", async () => {
    const form = await site.visit(linkTo({ kind: "crossword", words: "שלום לחם מלך", seed: "1" }));
    await form.button("puz").click();
    expect(await form.refusal()).toMatch(/puz/);
    await form.button("Print or PDF").click();
    await form.field("paper").selectOption("letter");
    await form.button("Download PDF").click();
    expect(await form.page.locator("dialog [role=alert]").textContent()).toMatch(/browser/);

    expect(await pageSizes(await form.page.pdf({ preferCSSPageSize: true }))).toEqual([LETTER, LETTER]);
    await form.page.emulateMedia({ media: "print" });
    expect(await form.page.locator("body > :visible").count()).toBe(1);
    expect(await form.field("sheets").textContent()).toContain("שלום");

    await form.page.emulateMedia({ media: "screen" });
    await form.page.evaluate(() => addEventListener("beforeprint", () => document.body.classList.add("printed")));
    await form.button("Print").click();
    await form.page.locator("body.printed").waitFor();
  });

  test("markup in a word, a clue, a title or a seed stays text", async () => {
    const markup = `<b>"&'</b><script>alert(1)</script>`;
    const form = await site.visit(
      linkTo([
        ["word", "<i>tag</i>"],
        ["clue", markup],
        ["word", "<i>tag</i>"],
        ["clue", "<u>again</u>"],
        ["word", "gate"],
        ["clue", "=1+1"],
        ["kind", "crossword"],
        ["title", markup],
        ["seed", "<s>1</s>"],
      ]),
    );
    expect((await form.texts()).puzzle).toContain(markup);
    await form.field("reading").waitFor();
    await form.button("Print or PDF").click();
    await form.page.locator("#preview-pages svg").first().waitFor();
    for (const id of ["result-title", "reading", "preview-pages"]) {
      expect(await form.field(id).textContent()).toContain("<script>alert(1)</script>");
    }
    expect(await form.field("facts").textContent()).toContain("<s>1</s>");
    expect(await form.field("notes").textContent()).toContain("<i>tag</i>");
    expect(await form.page.locator("body :is(script, i, u, s, b:not(.levels b), parsererror)").count()).toBe(0);
    expect((await form.download("Download SVG")).name).toMatch(/^[\w-]+\.svg$/);
  });

  test("a puzzle is made, changed and shared by keyboard alone", async () => {
    const { page, ...form } = await site.visit();
    const tabTo = async (id) => {
      for (let presses = 0; presses < 40; presses++) {
        await page.keyboard.press("Tab");
        if (await page.locator(`${id}:focus-visible`).count()) return;
      }
      expect.unreachable(`Tab never reaches ${id}`);
    };
    const focused = () => page.evaluate(() => document.activeElement.id);
    await tabTo("#words");
    await page.keyboard.type("cat dog horse rabbit");
    await tabTo("[name=level]");
    await page.keyboard.press("ArrowLeft");
    await tabTo("#make");
    await page.keyboard.press("Enter");
    await eventually(focused).toBe("result-title");
    expect(page.url()).toContain("level=hard");
    expect(await page.getByRole("status").textContent()).toContain("4 words");

    const first = page.url();
    await tabTo("#another");
    await page.keyboard.press("Enter");
    await eventually(() => page.url()).not.toBe(first);
    expect(await focused()).toBe("another");
    await tabTo("#answers");
    await page.keyboard.press("Space");
    await page.getByRole("img", { name: /with its answers/ }).waitFor();
    await tabTo("#share");
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").waitFor();
    await tabTo("#copy-puzzle-link");
    await page.keyboard.press("Enter");
    await eventually(form.clipboard).toContain("/p/");
    await page.keyboard.press("Escape");
    expect(await focused()).toBe("share");
  });

  test.each([
    ["light", 320],
    ["dark", 1280],
  ])("axe finds no violation, and nothing overflows, in any %s state at %i px", async (colorScheme, width) => {
    const form = await site.visit("/", { colorScheme, viewport: { width, height: 800 }, failingCalls: true });
    await form.page.evaluate(AXE);
    const check = async (state) => {
      const { violations } = await form.page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      expect(violations.map(({ id, nodes }) => `${state}: ${id} at ${nodes[0].target}`)).toEqual([]);
      expect(await form.page.evaluate(() => document.documentElement.scrollWidth), state).toBeLessThanOrEqual(width);
    };
    await form.unfold();
    await form.button("Make puzzle").click();
    await form.refusal();
    await check("error");
    await form.choose(/^Crossword$/);
    await form.field("title").fill("W".repeat(200));
    await form.make(`${CLUES}\nxyz: ${"long".repeat(100)}`);
    await form.field("reading").waitFor();
    await check("result");
    await form.button("Share to solve").click();
    await form.page.getByRole("dialog").waitFor();
    await check("sharing");
    await form.button("Close").click();
    await form.button("Print or PDF").click();
    await form.page.locator("#preview-pages svg").first().waitFor();
    await check("printing");
  });
});
