import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath, pathToFileURL } from "node:url";
import { findProgram } from "./programs";

const WORKER = fileURLToPath(new URL("../../dist/worker.js", import.meta.url));
const deno = findProgram("deno");

/** For `describe.skipIf(!hasDeno)`. */
export const hasDeno = deno !== undefined;

/** The built Worker under `deno serve` on a free port, with `vars` as its variables. `url` has no final slash. */
export async function startDeno(vars?: Record<string, string>) {
  const withVars = `import worker from "${pathToFileURL(WORKER)}";
    export default { fetch: (request) => worker.fetch(request, ${JSON.stringify(vars)}) };`;
  const entry = vars ? `data:text/javascript,${encodeURIComponent(withVars)}` : WORKER;
  const server = spawn(deno, ["serve", "--host", "127.0.0.1", "--port", "0", entry], {
    env: { ...process.env, DENO_NO_UPDATE_CHECK: "1", NO_COLOR: "1" },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(server, "exit");
  const url = await new Promise<string>((resolve, reject) => {
    let said = "";
    server.stderr.on("data", (chunk) => {
      said += chunk;
      const listening = said.match(/(http:\/\/127\.0\.0\.1:\d+)\//);
      if (listening) resolve(listening[1]);
    });
    exited.then(() => reject(new Error(`deno serve ended: ${said}`)));
  });
  return {
    url,
    async stop() {
      server.kill();
      await exited;
    },
  };
}
