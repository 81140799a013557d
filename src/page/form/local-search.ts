import type { Progress, Result } from "../../puzzle/glossary";
import { PuzzleError } from "../../puzzle/puzzle-error";
import type { SearchMessage } from "../search-worker";
import type { Fields } from "./fields";

let idle: Worker | undefined;

function startWorker(): Worker {
  const worker = new Worker("/js/search-worker.js", { type: "module" });
  worker.addEventListener("error", () => {
    if (idle === worker) idle = undefined;
  });
  return worker;
}

/** Loads the engines while there is a network to load them over. */
export function standBy(): void {
  idle ??= startWorker();
}

/** Makes the puzzle in a Web Worker. A search cannot be interrupted, so `signal` ends the whole worker. */
export function searchLocally(fields: Fields, signal: AbortSignal, onProgress: Progress): Promise<Result> {
  const worker = idle ?? startWorker();
  idle = undefined;
  return new Promise((resolve, reject) => {
    const abandon = (reason: unknown): void => {
      worker.terminate();
      reject(reason);
    };
    signal.onabort = () => abandon(signal.reason);
    worker.onerror = ({ message }) => abandon(new Error(message ?? "The engines did not load."));
    worker.onmessage = ({ data }: MessageEvent<SearchMessage>) => {
      if ("progress" in data) return onProgress(data.progress);
      signal.onabort = null;
      idle?.terminate();
      idle = worker;
      if ("result" in data) resolve(data.result);
      else reject(new PuzzleError(data.problem.code, data.problem.field, data.problem.detail));
    };
    worker.postMessage(fields);
  });
}
