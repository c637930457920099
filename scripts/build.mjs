import { rmSync } from "node:fs";
import { build } from "esbuild";
import { bundling } from "./bundle.mjs";

rmSync("dist", { recursive: true, force: true });
await build({ ...bundling, entryPoints: { mannerly: "packages/cli/src/main.ts" }, outdir: "dist" });
