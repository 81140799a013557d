import { describe, expect, test } from "vitest";
import { WITH_READ_ME, workbook } from "../input/workbook";
import { hasChromium } from "../support/chromium";
import { ANIMALS, CLUES, eventually, useSite } from "./form-page";

const ROWS = [
  ["sun", "Our star"],
  ["moon", "Seen at night, mostly"],
];

const rowsRead = (form) =>
  form.page.$$eval("#reading:not([hidden]) tbody tr", (rows) =>
    rows.map((row) => [...row.cells].map((cell) => cell.textContent)),
  );

describe.skipIf(!hasChromium)("reading what is brought to the form", () => {
  const site = useSite();

  test("words are counted as the engines will read them", async () => {
    const form = await site.visit();
    for (const [typed, count] of [
      ["cat", "1 word"],
      ["ice cream, hot dog, pie", "3 words"],
      [CLUES, "4 words, 4 clues"],
      ["ab ".repeat(1_001), "Over the limit of 1,000 words"],
      ["", ""],
    ]) {
      await form.field("words").fill(typed);
      await eventually(() => form.field("words-count").textContent()).toBe(count);
    }
    await form.choose("Crossword from a text");
    await form.field("text").fill("Don't stop, Alice.");
    await eventually(() => form.field("text-count").textContent()).toBe("3 words");
  });

  test("an example never costs what was typed", async () => {
    const form = await site.visit();
    await form.field("words").fill("my own words");
    await form.button("Try an example").click();
    expect(await form.field("words").inputValue()).toContain("mercury");
    await form.button("Undo").click();
    expect(await form.field("words").inputValue()).toBe("my own words");
  });

  test("a note's fix takes one click", async () => {
    const form = await site.visit();
    await form.make("ice cream\nhot dog\npie");
    expect(await form.field("facts").textContent()).toContain("5 words");
    await form.page.locator("#notes button").first().click();
    expect((await form.texts()).solution).toContain("icecream");
    expect(await form.field("facts").textContent()).toContain("3 words");
    expect(await form.field("split").inputValue()).toBe("lines");
  });

  test("each word that a crossword leaves out is named, with the reason", async () => {
    const form = await site.visit("/?kind=crossword&words=sun+snow+hail+lake&seed=1");
    await form.settled();
    const { unplaced } = await site.api({ kind: "crossword", words: "sun snow hail lake", seed: "1" });
    expect(unplaced).toHaveLength(2);
    const lines = await form.page.locator("#notes li li").allTextContents();
    expect(lines).toHaveLength(2);
    for (const [at, { word, reason }] of unplaced.entries()) {
      expect(lines[at]).toContain(word);
      expect(lines[at]).toContain(reason);
    }
  });

  test("a great many notes fold up, and every one can still be read", async () => {
    const form = await site.visit();
    await form.make(`${ANIMALS} ${ANIMALS}`);
    expect(await form.page.locator(".note:visible").count()).toBe(4);
    await form.button("Show 8 more notes").click();
    for (const animal of ANIMALS.split(" ")) expect(await form.field("notes").textContent()).toContain(animal);
  });

  test("a sheet shows how it was read; its columns can be swapped and its heading skipped", async () => {
    const form = await site.visit();
    await form.choose(/^Crossword$/);
    await form.field("words").fill('Deutsch: Englisch\nSonne: sun\nder "Mond", nachts: moon');
    await eventually(() => rowsRead(form)).toHaveLength(3);
    await form.button("Swap the columns").click();
    await eventually(async () => (await rowsRead(form))[0]).toEqual(["Englisch", "Deutsch"]);
    await form.button("Skip the heading row").click();
    await eventually(() => rowsRead(form)).toEqual([
      ["sun", "Sonne"],
      ["moon", 'der "Mond", nachts'],
    ]);
    await form.make();
    expect((await form.texts()).puzzle).toContain("Sonne (3)");
    await form.button("Undo").click();
    await eventually(() => rowsRead(form)).toHaveLength(3);
  });

  test.each([
    ["list.txt", "sun: Our star\r\nmoon: Seen at night, mostly\r\n"],
    ["list.csv", '\ufeffword,clue\r\nsun,Our star\r\nmoon,"Seen at night, mostly"\r\n'],
    ["utf-16.txt", Buffer.from("\ufeffsun\tOur star\nmoon\tSeen at night, mostly", "utf16le")],
    ["list.xlsx", workbook(ROWS)],
  ])("%s opens", async (name, contents) => {
    const form = await site.visit();
    await form.openFile(name, contents);
    await eventually(() => rowsRead(form)).toEqual(ROWS);
  });

  test("a workbook's sheet that is left out is named", async () => {
    const form = await site.visit();
    await form.openFile("list.xlsx", WITH_READ_ME);
    await eventually(() => form.field("file-note").innerText()).toMatch(/read me/i);
    expect(await form.field("words").inputValue()).not.toBe("");
  });

  test("a file in another encoding is never garbled, and is read again once the encoding is chosen", async () => {
    const form = await site.visit();
    await form.openFile("excel.csv", Buffer.from("café\nthé", "latin1"));
    expect(await form.refusal()).toContain("CSV UTF-8");
    expect(await form.field("words").inputValue()).toBe("");
    await form.button("Read it as Windows-1252").click();
    await eventually(() => form.field("words").inputValue()).toBe("café\nthé");
    await form.unfold();
    await form.field("encoding").selectOption("windows-1251");
    await eventually(() => form.field("words").inputValue()).toBe("cafй\nthй");
  });

  test("a file that is no list is refused with the cause, and what was typed stays", async () => {
    const form = await site.visit();
    await form.field("words").fill("cat dog");
    for (const [name, contents, cause] of [
      ["scan.pdf", Buffer.from("%PDF-1.7\n%\xe2\xe3\n\0", "latin1"), /PDF/],
      ["huge.txt", "word ".repeat(500_000), /2 MB/],
      ["empty.txt", "", /empty/],
    ]) {
      await form.openFile(name, contents);
      await eventually(form.refusal).toMatch(cause);
    }
    expect(await form.field("words").inputValue()).toBe("cat dog");
  });

  test("a dropped file goes into the text that is on show", async () => {
    const form = await site.visit();
    await form.choose("Crossword from a text");
    const dataTransfer = await form.page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["Once upon a time."], "story.txt"));
      return transfer;
    });
    await form.field("text").dispatchEvent("drop", { dataTransfer });
    await eventually(() => form.field("text").inputValue()).toBe("Once upon a time.");
  });
});
