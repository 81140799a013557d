import type { Progress, Result } from "../../puzzle/glossary";
import { PuzzleError } from "../../puzzle/puzzle-error";
import type { Problem } from "../search-worker";
import type { Fields } from "./fields";
import { searchLocally } from "./local-search";

/** Refusals of the request itself, which this browser would only repeat. */
const FINAL_STATUSES = [400, 413, 422];
const PATIENCE_MS = 10_000;

/** Undefined when the Worker cannot answer: its CPU limit, its rate limit, or no network. */
async function askWorker(fields: Fields, signal: AbortSignal): Promise<Result | PuzzleError | undefined> {
  try {
    const response = await fetch("/api/puzzle", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(fields),
      signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
    });
    if (response.ok) return await response.json();
    if (!FINAL_STATUSES.includes(response.status)) return;
    const { code, field, detail }: Problem = await response.json();
    return new PuzzleError(code, field, detail);
  } catch {
    signal.throwIfAborted();
  }
}

export async function requestPuzzle(fields: Fields, signal: AbortSignal, onProgress: Progress): Promise<Result> {
  const answer = fields.effort === "best" ? undefined : await askWorker(fields, signal);
  if (answer instanceof PuzzleError) throw answer;
  return answer ?? searchLocally(fields, signal, onProgress);
}
