const entry = (word, row, col, direction, wraps) => ({ word, cells: [...word], row, col, direction, wraps });

/** A small word search whose filler completes a second "fit". */
export const SIX_WORDS = {
  kind: "wordsearch",
  lang: "en",
  rtl: false,
  level: "expert",
  directions: ["E", "NE", "N", "NW", "W", "SW", "S", "SE"],
  wrap: true,
  rows: 4,
  cols: 5,
  grid: ["backa", "tapmw", "dinge", "tifkz"].map((row) => [...row]),
  entries: [
    entry("main", 1, 3, "NE", true),
    entry("cab", 0, 2, "W", false),
    entry("back", 0, 0, "E", false),
    entry("fit", 3, 2, "NW", false),
    entry("zap", 3, 4, "SE", true),
    entry("dinged", 2, 0, "E", true),
  ],
};
