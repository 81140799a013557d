/** Forms, queries and command lines send only text, and people type it loosely. */
import { MAX_TITLE_CHARACTERS } from "../puzzle/limits";
import { longerThan, oneLine, visible } from "./characters";
import { firstMatches } from "./entry";

const BOOLEANS = new Map([
  ...["true", "yes", "on", "1"].map((word) => [word, true] as const),
  ...["false", "no", "off", "0"].map((word) => [word, false] as const),
]);

const keyword = (text: string): string => text.trim().toLowerCase();
const number = (text: string): number | string => (/^\s*\d{1,9}\s*$/.test(text) ? Number(text) : text);

/** A text far past any limit is left for the schema to refuse: normalising it could take minutes. */
function composed(text: string): string {
  return longerThan(text, 3 * MAX_TITLE_CHARACTERS) ? text : text.normalize("NFC");
}

/** pt_br becomes pt-BR, and zh-hant zh-Hant. */
function languageTag(text: string): string {
  return keyword(text)
    .replaceAll("_", "-")
    .replace(/(?<=^[a-z]{2,3}-)[a-z](?=[a-z]{3}(-|$))/, (initial) => initial.toUpperCase())
    .replace(/(?<=^[a-z]{2,3}(-[A-Za-z]{4})?-)[a-z]{2}(?=-|$)/, (region) => region.toUpperCase());
}

const READERS = new Map<string, (text: string) => unknown>([
  ..."kind split encoding effort level accents format view paper print letters"
    .split(" ")
    .map((name) => [name, keyword] as const),
  ..."engine rows cols minLength maxLength".split(" ").map((name) => [name, number] as const),
  ["wrap", (text) => BOOLEANS.get(keyword(text)) ?? text],
  ["directions", (text) => [...new Set(firstMatches(text.toUpperCase(), /[^\s,;]+/g, 1_000))]],
  ["lang", languageTag],
  ["seed", (text) => composed(text.trim())],
  ["title", (text) => composed(oneLine(visible(text))) || undefined],
]);

/** Checkboxes send these as several values. No blocked word is the default, but no direction is a mistake. */
const JOINABLE = ["directions", "blocked"];

function canonical(name: string, given: unknown): unknown {
  const joins = JOINABLE.includes(name) && Array.isArray(given) && (given.length > 0 || name === "blocked");
  const value = joins && given.every((part) => typeof part === "string") ? given.join(",") : given;
  if (typeof value !== "string") return value;
  if (value.trim() === "") return undefined;
  const read = READERS.get(name);
  return read ? read(value) : value;
}

/** Each field in the spelling that the schema knows. Empty and null fields count as absent. */
export function canonicalFields(fields: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields)
      .map(([name, value]) => [name, canonical(name, value)])
      .filter(([, value]) => value !== undefined && value !== null),
  );
}
