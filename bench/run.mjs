// Installs the peers if they are missing, bundles the benchmark and the command into a private folder, and runs it.
import { execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { bundling } from "../scripts/bundle.mjs";

const at = (...parts) => join(import.meta.dirname, ...parts);
const changedAt = (path) => statSync(at(path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  console.error("Installing the peers into bench/node_modules...");
  execSync("npm ci --ignore-scripts --no-audit --no-fund --loglevel=error", { cwd: at(), stdio: ["ignore", 2, 2] });
}

// Under bench/node_modules, so that the peers and the product's unbundled packages are both found.
mkdirSync(at("node_modules/.cache"), { recursive: true });
const folder = mkdtempSync(at("node_modules/.cache/bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

const peers = Object.keys(JSON.parse(readFileSync(at("package.json"), "utf8")).dependencies);
const entries = [
  ["main", at("main.ts")],
  ["mannerly", at("../packages/cli/src/main.ts")],
  ...readdirSync(at("processes")).map((file) => [file.replace(/\.ts$/, ""), at("processes", file)]),
];
// One build each, so that no process loads a chunk that holds another's code.
for (const [name, file] of entries) {
  await build({
    ...bundling,
    external: [...bundling.external, ...peers, "esbuild", "selfsigned"],
    entryPoints: { main: file },
    outdir: join(folder, name),
    outExtension: { ".js": ".mjs" },
  });
}

process.env.BENCH = JSON.stringify({ root: at(".."), built: folder });
await import(pathToFileURL(join(folder, "main/main.mjs")).href);
