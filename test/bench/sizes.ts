import WordSearch from "@blex41/word-search";
import layoutGenerator from "crossword-layout-generator";
import { crossword, wordsearch } from "../../dist/index.js";
import { mean, seeds, sum, table, timed } from "./measure";
import { isEveryday } from "./read-lists";

/** Each peer's one call, which returns its grid's area. */
const PEERS = {
  wordsearch({ words, letters }) {
    const side = Math.max(...words.map((word) => word.length), Math.ceil(Math.sqrt(2 * letters)));
    return new WordSearch({ rows: side, cols: side, dictionary: words, maxWords: words.length }).grid.flat().length;
  },
  crossword({ words }) {
    // It logs as it goes.
    const { log } = console;
    console.log = () => {};
    const { rows, cols } = layoutGenerator.generateLayout(words.map((answer) => ({ answer, clue: "" })));
    console.log = log;
    return rows * cols;
  },
};
const MAKERS = { wordsearch, crossword };
const BROKEN_RULE = /^(quota|extra-copy|blocked-word)/;

function measure(kind, list, effort, seedCount) {
  const runs = seeds(seedCount).map((seed) =>
    timed(() => MAKERS[kind]({ words: list.words.join("\n"), effort, seed })),
  );
  const shares = runs.map(({ value }) => (value.rows * value.cols) / list.letters);
  const isFlawed = ({ value }) => value.unplaced.length > 0 || value.notes.some(({ code }) => BROKEN_RULE.test(code));
  return {
    share: mean(shares),
    worst: Math.max(...shares),
    ms: mean(runs.map(({ ms }) => ms)),
    slowest: Math.max(...runs.map(({ ms }) => ms)),
    flawed: runs.filter(isFlawed).length,
  };
}

function measurePeer(kind, list, calls) {
  const runs = seeds(calls).map(() => timed(() => PEERS[kind](list)));
  return { share: mean(runs.map(({ value }) => value)) / list.letters, ms: mean(runs.map(({ ms }) => ms)) };
}

const withWorst = (typical, worst, digits) => `${typical.toFixed(digits)} (${worst.toFixed(digits)})`;
const cells = ({ share, worst, ms, slowest }) => [withWorst(share, worst, 3), withWorst(ms, slowest, ms < 100 ? 1 : 0)];

function overall(figures) {
  const of = (name) => figures.map((figure) => figure[name]);
  const [worst, slowest] = [Math.max(...of("worst")), Math.max(...of("slowest"))];
  return { share: mean(of("share")), worst, ms: mean(of("ms")), slowest };
}

export function benchSizes(kind, { lists }, { standardSeeds, bestSeeds }) {
  const peerCalls = kind === "wordsearch" ? standardSeeds : 1;
  for (const list of lists.filter(isEveryday)) {
    measure(kind, list, "standard", 3);
    if (kind === "wordsearch") measurePeer(kind, list, 10);
  }
  const row = table(`${kind}: area / letters and ms, as mean (worst)`, [
    ...["list", "standard", "ms", "best", "ms", "peer", "ms"],
    "runs with a rule missed or a word left out",
  ]);
  const print = (name, { standard, best, peer }, flawed) =>
    row(name, ...cells(standard), ...cells(best), peer.share.toFixed(2), peer.ms.toFixed(1), flawed);
  const everyday = [];
  for (const list of lists) {
    const standard = measure(kind, list, "standard", standardSeeds);
    const peer = measurePeer(kind, list, peerCalls);
    const best = measure(kind, list, "best", bestSeeds);
    print(list.name, { standard, best, peer }, standard.flawed + best.flawed);
    if (isEveryday(list)) everyday.push({ standard, best, peer });
  }
  const [standard, best, peer] = ["standard", "best", "peer"].map((name) => overall(everyday.map((all) => all[name])));
  const flawed = sum(everyday.map((all) => all.standard.flawed + all.best.flawed));
  print("**up to 64 words**", { standard, best, peer }, flawed);
  const times = (figure) => (figure.ms / peer.ms).toPrecision(3);
  console.log(`\nTime as a multiple of the peer's: standard ${times(standard)}, best ${times(best)}.`);
}

export function benchProse({ proses }, { standardSeeds, bestSeeds }) {
  const row = table("Prose: % of cells filled, as mean (worst)", ["text", "size", "effort", "filled", "ms"]);
  for (const { name, text } of proses) {
    for (const side of [15, 21]) {
      for (const effort of ["draft", "standard", "best"]) {
        const runs = seeds(effort === "best" ? bestSeeds : standardSeeds).map((seed) =>
          timed(() => crossword({ text, rows: side, cols: side, effort, seed })),
        );
        const filled = runs.map(({ value }) => (100 * value.stats.wordCells) / side ** 2);
        const ms = mean(runs.map((run) => run.ms)).toFixed(0);
        row(name, `${side} x ${side}`, effort, withWorst(mean(filled), Math.min(...filled), 1), ms);
      }
    }
  }
}
