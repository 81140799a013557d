import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Only to end a hang: no test judges speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
