import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/*/test/**/*.test.ts", "test/**/*.test.ts"],
    // These need SST's platform, a browser, and the registry.
    exclude: process.env.MANNERLY_TEST_ALL ? [] : ["test/infra/**", "test/browser/**", "test/package/**"],
    globalSetup: "test/kit/build-command.ts",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 3,
    maxConcurrency: 4,
  },
});
