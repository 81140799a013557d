import { startWorker } from "../support/worker";
import { median, seeds, table } from "./measure";

const STARTS = 3;

async function millisecondsFor(url, body) {
  const start = performance.now();
  const response = await fetch(url, { method: body ? "POST" : "GET", body: body && new URLSearchParams(body) });
  await response.arrayBuffer();
  if (body && !response.ok) throw new Error(`${url} answered ${response.status}`);
  return performance.now() - start;
}

/** Times on a newly started Worker: its first puzzle, later ones, later drafts, and a request that does no work. */
async function onNewWorker(kind, words) {
  const worker = await startWorker();
  const inTurn = async (count, request) => {
    const times = [];
    for (const seed of seeds(count)) times.push(await request(seed));
    return median(times);
  };
  const puzzle = (effort) => (seed) => millisecondsFor(`${worker.url}/api/${kind}`, { words, seed, effort });
  try {
    const idle = await inTurn(9, () => millisecondsFor(`${worker.url}/api/nothing`));
    const first = await inTurn(1, puzzle("standard"));
    await inTurn(10, puzzle("standard"));
    return [first, await inTurn(15, puzzle("standard")), await inTurn(15, puzzle("draft")), idle];
  } finally {
    await worker.stop();
  }
}

export async function benchWorkerd({ lists }) {
  const row = table("Whole requests against workerd on loopback, median ms", [
    ...["kind", "list", "first after start", "warm"],
    ...["warm draft", "a 404, for the round trip"],
  ]);
  const oneOfEachLength = new Map(lists.map((list) => [list.words.length, list]));
  for (const kind of ["wordsearch", "crossword"]) {
    for (const { name, words } of oneOfEachLength.values()) {
      const runs = [];
      while (runs.length < STARTS) runs.push(await onNewWorker(kind, words.join("\n")));
      row(kind, name, ...runs[0].map((_, column) => median(runs.map((run) => run[column])).toFixed(1)));
    }
  }
}
