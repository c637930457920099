import { rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { bundling } from "./bundle.mjs";
import { writeClientTypes } from "./client-types.mjs";
import { noticesOf } from "./notices.mjs";

rmSync("dist", { recursive: true, force: true });
const [command, client] = await Promise.all([
  build({ ...bundling, metafile: true, entryPoints: { mannerly: "packages/cli/src/main.ts" }, outdir: "dist" }),
  build({
    ...bundling,
    metafile: true,
    entryPoints: ["packages/core/src/client/client.ts"],
    outdir: "dist/client",
    // With no `import.meta`, a backend can bundle it again, even as CommonJS.
    banner: {},
    // The warning is about later releases of the SDK. Setting the variable would silence a backend's own SDK too.
    define: { "process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED": '"true"' },
  }),
  writeClientTypes("dist/client"),
]);
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", noticesOf([command.metafile, client.metafile]));
