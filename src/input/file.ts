import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

export async function readListFile(bytes: Uint8Array, options: { encoding?: string; field: string }): Promise<string> {
  return legacyHookDecode(bytes, options.encoding ?? "utf-8");
}
