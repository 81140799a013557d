// `npm run build` runs every step in turn; `npm run build -- worker pages` runs only those.
import { existsSync } from "node:fs";
import { bundle } from "./bundle";
import { writeTypes } from "./types";

const present = (paths: string[]): string[] => paths.filter((path) => existsSync(path));

const STEPS: Record<string, () => Promise<unknown>> = {
  font: async () => {
    if (!existsSync("src/build/font.ts")) return;
    for (const made of Object.values(await import(String("./font")))) if (typeof made === "function") await made();
  },
  pages: () =>
    bundle("public/js", "chunks", {
      entryPoints: present(["src/page/form.ts", "src/page/solve.ts", "src/page/search-worker.ts"]),
      minify: true,
    }),
  worker: () =>
    bundle("dist", "worker", {
      entryPoints: present(["src/worker.ts"]),
      conditions: ["workerd", "worker"],
      minify: true,
    }),
  node: () =>
    bundle("dist", "node", {
      entryPoints: present(["src/index.ts", "src/cli.ts"]),
      platform: "node",
      packages: "external",
    }),
  types: async () => writeTypes("dist/types"),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STEPS);
for (const name of chosen) {
  try {
    if (!Object.hasOwn(STEPS, name)) throw new Error(`the steps are ${Object.keys(STEPS).join(", ")}.`);
    await STEPS[name]();
  } catch (error) {
    console.error(`Build step "${name}" failed: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
