import { spawnSync } from "node:child_process";
import { COSTLY_INPUTS } from "./costly-inputs";
import { table } from "./measure";

const LIBRARY = new URL("../../dist/index.js", import.meta.url).href;

// A process of its own for each input: cold, and with a heap that cannot pass the limit without a crash.
const ONE_REQUEST = `
  import { readFileSync } from "node:fs";
  import * as wordloom from ${JSON.stringify(LIBRARY)};
  const request = JSON.parse(readFileSync(0, "utf8"));
  const [start, before] = [performance.now(), process.memoryUsage.rss()];
  let outcome;
  try {
    const { rows, cols, notes, unplaced } = wordloom[request.kind](request);
    const missed = notes.map(({ code }) => code).filter((code) => /^(quota|extra|blocked)/.test(code));
    outcome = [rows + " x " + cols, ...new Set(missed), ...(unplaced.length ? [unplaced.length + " unplaced"] : [])].join(", ");
  } catch (error) {
    if (!(error instanceof wordloom.PuzzleError)) throw error;
    outcome = error.status + " " + error.code;
  }
  const megabytes = (process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20;
  console.log(JSON.stringify([(performance.now() - start).toFixed(0), megabytes.toFixed(0), outcome]));`;

export function benchWorst() {
  const row = table("The costliest inputs, cold, with the heap limited to 64 MB", [
    ...["kind", "input", "ms"],
    ...["peak growth of the process, MB", "outcome"],
  ]);
  // 64 MB in all: the young generation is three semi-spaces.
  const flags = ["--max-old-space-size=52", "--max-semi-space-size=4", "--input-type=module", "-e", ONE_REQUEST];
  for (const { kind, name, request } of COSTLY_INPUTS) {
    const input = JSON.stringify({ ...request(), kind, seed: "1" });
    const { status, stdout, stderr } = spawnSync(process.execPath, flags, { input, encoding: "utf8" });
    if (status !== 0) process.exitCode = 1;
    row(kind, name, ...(status === 0 ? JSON.parse(stdout) : ["", "", `CRASHED: ${/.*Error.*/i.exec(stderr)}`]));
  }
}
