import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Miniflare } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";

const CONFIG = fileURLToPath(new URL("../../wrangler.toml", import.meta.url));

interface LocalOptions {
  host: string;
  port: number;
  /** Replace the variables of wrangler.toml and .dev.vars. */
  vars?: Record<string, string>;
  rateLimited?: boolean;
}

/** The built Worker on workerd, set up by wrangler.toml. Unlike `wrangler dev`, it never reaches for the network. */
export function localWorker({ host, port, vars, rateLimited }: LocalOptions): Miniflare {
  const { workerOptions, main = "" } = unstable_getMiniflareWorkerOptions(CONFIG);
  const chunkFolder = join(dirname(main), "worker");
  const chunks = readdirSync(chunkFolder).map((name) => join(chunkFolder, name));
  return new Miniflare({
    ...workerOptions,
    host,
    port,
    cf: false,
    modulesRoot: dirname(main),
    modules: [main, ...chunks].map((path) => ({ type: "ESModule", path })),
    bindings: { ...workerOptions.bindings, ...vars },
    ratelimits: rateLimited ? workerOptions.ratelimits : undefined,
  });
}
