import { parseArgs } from "node:util";
import { localWorker } from "./local-worker";

const { port } = parseArgs({ options: { port: { type: "string", default: "8787" } } }).values;

try {
  const url = await localWorker({ host: "localhost", port: Number(port) }).ready;
  console.log(`Wordloom is at http://localhost:${url.port} (Ctrl+C stops it)`);
} catch (error) {
  console.error(`${(error as Error).message}\nFor another port, run: npm start -- --port 9000`);
  process.exit(1);
}
