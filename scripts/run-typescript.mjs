// Runs a TypeScript file of this repository on any supported Node. Usage: node scripts/run-typescript.mjs FILE [ARGS...]
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { bundling } from "./bundle.mjs";

const [file] = process.argv.splice(2, 1);
// Under node_modules, so that the packages which are not bundled are found.
mkdirSync("node_modules/.cache", { recursive: true });
const outdir = mkdtempSync(resolve("node_modules/.cache/mannerly-"));
process.on("exit", () => rmSync(outdir, { recursive: true, force: true }));
await build({ ...bundling, entryPoints: { main: file }, outdir, outExtension: { ".js": ".mjs" } });
await import(pathToFileURL(join(outdir, "main.mjs")).href);
