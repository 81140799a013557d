import { localWorker } from "../../src/build/local-worker";

/** The built Worker on a free port, with public/ as its assets. `url` has no final slash. */
export async function startWorker(vars: Record<string, string> = {}, { rateLimited = false } = {}) {
  const worker = localWorker({ host: "127.0.0.1", port: 0, vars, rateLimited });
  return { url: (await worker.ready).origin, stop: () => worker.dispose() };
}
