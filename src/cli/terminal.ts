import type { Progress } from "../puzzle/glossary";

const BAR_WIDTH = 30;
const CLEAR_LINE = "\r\x1b[K";

/** Users' text must not be able to send the terminal commands. */
export function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

/** One line for the person, on stderr, apart from the output that a program may be reading. */
export function say(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** Writes to stdout. A reader that has had enough, such as `head`, is not a failure. */
export function print(output: string | Uint8Array): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(output, (error?: NodeJS.ErrnoException | null) => {
      if (error && error.code !== "EPIPE" && error.code !== "ERR_STREAM_DESTROYED") reject(error);
      else resolve();
    });
  });
}

/** Runs a search, with a progress bar that is wiped afterwards if stderr is a terminal. */
export function withProgressBar<Found>(search: (onProgress?: Progress) => Found): Found {
  if (!process.stderr.isTTY) return search();
  let shown = -1;
  try {
    return search((done) => {
      const percent = Math.floor(done * 100);
      if (percent === shown) return;
      shown = percent;
      const bar = "#".repeat(Math.floor(done * BAR_WIDTH)).padEnd(BAR_WIDTH, "-");
      process.stderr.write(`${CLEAR_LINE}Searching [${bar}] ${percent}%`);
    });
  } finally {
    process.stderr.write(CLEAR_LINE);
  }
}
