import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readListFile } from "../../src/input/file";
import { read, shown } from "./read";

const textOf = (bytes, encoding?) => readListFile(bytes, { encoding, field: "words" });
const entriesOf = async (bytes, encoding?) => shown(read(await textOf(bytes, encoding)));
const latin1 = (text) => Buffer.from(text, "latin1");
const zip = (parts) => zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])));

/** A sheet is rows of cells, perhaps with a `name`, or the XML of its rows. */
function workbook(...sheets) {
  const strings = [];
  const cell = (value, address) =>
    typeof value === "number"
      ? `<c r="${address}"><v>${value}</v></c>`
      : `<c r="${address}" t="s"><v>${strings.push(value) - 1}</v></c>`;
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((value, column) => cell(value, "ABCD"[column] + (index + 1))).join("")}</row>`;
  const each = (part) => sheets.map((_, index) => part(index + 1)).join("");
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  return zip({
    "xl/workbook.xml": `<workbook xmlns:r="${relations}"><sheets>${each((n) => `<sheet name="${sheets[n - 1].name ?? `Week ${n}`}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${relations}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      sheets.map((rows, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<worksheet><sheetData>${typeof rows === "string" ? rows : rows.map(row).join("")}</sheetData></worksheet>`,
      ]),
    ),
    "xl/sharedStrings.xml": `<sst>${strings.map((text) => `<si><t>${text}</t></si>`).join("")}</sst>`,
  });
}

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

  test("may come with a sheet about itself", async () => {
    const about = Object.assign([["Fill in the next sheet"]], { name: "Read me" });
    expect(await textOf(workbook(about, [["cat"], ["dog"]]))).toBe("cat\ndog");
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
