import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { bundling } from "../../scripts/bundle.mjs";

export default async function buildCommand(project) {
  // Under node_modules, so that the packages which are not bundled are found.
  await mkdir("node_modules/.cache", { recursive: true });
  const outdir = await mkdtemp(resolve("node_modules/.cache/mannerly-"));
  await build({
    ...bundling,
    entryPoints: { mannerly: "test/kit/command-entry.ts" },
    outdir,
    outExtension: { ".js": ".mjs" },
  });
  project.provide("command", join(outdir, "mannerly.mjs"));
  return () => rm(outdir, { recursive: true, force: true });
}
