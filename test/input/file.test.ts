import { describe, expect, test } from "vitest";
import { readListFile } from "../../src/input/file";
import { read, shown } from "./read";
import { WITH_READ_ME, workbook, zip } from "./workbook";

const textOf = (bytes, encoding?) => readListFile(bytes, { encoding, field: "words" });
const entriesOf = async (bytes, encoding?) => shown(read(await textOf(bytes, encoding)));
const latin1 = (text) => Buffer.from(text, "latin1");

describe("text", () => {
  const utf16 = Buffer.from("\ufeffcafé\r\nthé", "utf16le");

  test("follows its byte order mark, whatever encoding says", async () => {
    for (const bytes of [utf16, Buffer.from(utf16).swap16(), Buffer.from("\ufeffcafé thé")]) {
      expect(await entriesOf(bytes, "windows-1252")).toBe("café|thé");
    }
  });

  test("in another encoding is refused with the cure, and read once that is set", async () => {
    const bytes = latin1("word,clue\r\ncafé,Where one drinks");
    await expect(entriesOf(bytes)).rejects.toMatchObject({
      status: 400,
      message: expect.stringMatching(/"caf\ufffd".*"CSV UTF-8".*encoding/),
    });
    expect(await entriesOf(bytes, "windows-1252")).toBe("café=Where one drinks");
    expect(await entriesOf(Buffer.from("82cb82b1", "hex"), "Shift_JIS")).toBe("ねこ");
  });

  test("as UTF-16 with no mark is refused, not garbled", async () => {
    await expect(entriesOf(Buffer.from("cat dog", "utf16le"))).rejects.toThrow(/encoding/);
  });

  test("with an unknown encoding names that field", async () => {
    await expect(textOf(latin1("cat"), "ansi")).rejects.toMatchObject({ status: 400, field: "encoding" });
  });
});

test.each([
  ["a PDF", latin1("%PDF-1.4\n1 0 obj")],
  ["a picture", latin1("\x89PNG\r\n\x1a\n")],
  ["a picture", latin1("\xff\xd8\xff\xe0")],
  ["a Word document", zip({ "word/document.xml": "<w/>" })],
  ["an old Word or Excel file", latin1("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")],
  ["a rich text", latin1("{\\rtf1 cat}")],
  ["an OpenDocument file", zip({ "content.xml": "<o/>" })],
  ["a zip archive", zip({ "words.txt": "cat" })],
  ["damaged", workbook([["cat"]]).subarray(0, 300)],
  ["damaged", workbook('<row r="1e9"/>')],
  ['2 sheets with text ("Week 1", "Week 2")', workbook([["cat"]], [["dog"]])],
])("a file is refused with its cause: %s", async (cause, bytes) => {
  await expect(textOf(bytes)).rejects.toMatchObject({
    status: 400,
    code: "unreadable-file",
    field: "words",
    message: expect.stringContaining(cause),
  });
});

describe("a workbook", () => {
  test("is read as the CSV of its sheet with text", async () => {
    const bytes = workbook(
      [],
      [["Quiz"], [], ["Word", "Clue"], ["café", 'Say "when", please'], [1066, "Hastings &amp; all that"]],
    );
    expect(await textOf(bytes)).toBe('Quiz,\n,\nWord,Clue\ncafé,"Say ""when"", please"\n1066,Hastings & all that');
    expect(await entriesOf(bytes)).toBe('café=Say "when", please|1066=Hastings & all that');
  });

  test("may come with a sheet about itself, which is never left out in silence", async () => {
    const notes = [];
    expect(await readListFile(WITH_READ_ME, { field: "words", onNote: (note) => notes.push(note) })).toBe("cat\ndog");
    expect(notes).toEqual([{ code: "skipped", message: expect.stringMatching(/"Read me" was left out.*"Week 2"/) }]);
    await expect(textOf(WITH_READ_ME)).rejects.toThrow('"Read me"');
  });

  test("may hold the longest list", async () => {
    const rows = Array.from({ length: 1000 }, (_, index) => [`w${index}`, `Clue ${index} `.repeat(50)]);
    expect(read(await textOf(workbook(rows))).words).toHaveLength(1000);
  });

  test.each([
    ["4 MB", () => workbook([["x".repeat(5_000_000)]])],
    ["500,000 cells", () => workbook('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>')],
    ["500,000 cells", () => workbook(`<row r="${"0".repeat(30)}999999999"/>`)],
  ])("is refused past %s", async (limit, bytes) => {
    await expect(textOf(bytes())).rejects.toMatchObject({ status: 413, message: expect.stringContaining(limit) });
  });
});
