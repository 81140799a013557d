import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** Runs a program to its end, with `input` on its stdin. */
export async function runProgram(program: string, args: string[], { input = "", ...options } = {}) {
  const child = spawn(program, args, options);
  child.stdin.on("error", () => {}).end(input);
  const [out, err, [code]] = await Promise.all([child.stdout.toArray(), child.stderr.toArray(), once(child, "close")]);
  const bytes = Buffer.concat(out);
  return { code, bytes, stdout: bytes.toString(), stderr: Buffer.concat(err).toString() };
}

/** A folder that holds `files` for the length of one test, and the built command line to run in it. */
export function workFolder(files: Record<string, string | Uint8Array> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "wordloom-test-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(cwd, name), contents);
  const env = { ...process.env, NODE: process.execPath, CLI };
  return {
    path: (name: string) => join(cwd, name),
    read: (name: string) => readFileSync(join(cwd, name), "utf8"),
    names: () => readdirSync(cwd).sort(),
    /** A string is split at its spaces. */
    wordloom: (args: string | string[], input?: string | Uint8Array) =>
      runProgram(process.execPath, [CLI, ...(typeof args === "string" ? args.split(" ") : args)], { cwd, input }),
    /** A bash script in which `wordloom` is a command. */
    shell: (script: string) =>
      runProgram("bash", ["-c", `set -o pipefail; wordloom() { "$NODE" "$CLI" "$@"; }; ${script}`], { cwd, env }),
  };
}
