/** What a call returns, and how many milliseconds it took. */
export function timed(call) {
  const start = performance.now();
  const value = call();
  return { value, ms: performance.now() - start };
}

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const mean = (numbers) => sum(numbers) / numbers.length;
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
export const seeds = (count) => Array.from({ length: count }, (_, index) => String(index + 1));

/** Prints a Markdown table's heading, and returns a function that prints each row as soon as it is measured. */
export function table(title, headings) {
  const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
  console.log(`\n## ${title}\n`);
  row(...headings);
  row(...headings.map(() => "---"));
  return row;
}
