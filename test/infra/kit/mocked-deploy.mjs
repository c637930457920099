// Runs sst.config.ts on SST's real components under Pulumi's mocks, and writes what it would create to stack.json.
// Pulumi's state is global, so each stack takes a process. Usage: node mocked-deploy.mjs STAGE FOLDER QUEUES_AT
import { createCipheriv } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { attributesOf, lookUp } from "./mocked-aws.mjs";

const [stage, work, queuesAt] = process.argv.slice(2);
const platform = resolve(".sst/platform");
const fromPlatform = createRequire(join(platform, "package.json"));
const pulumi = fromPlatform("@pulumi/pulumi");

/** Bundles as SST does: into the platform's folder, whose own copies of these packages are then found. */
async function loadProgram() {
  const folder = mkdtempSync(join(platform, "mocked-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const contents = `
    export { default as config } from "./sst.config.ts";
    export const components = () => import("./.sst/platform/src/components/index.ts");
    export const calls = () => import("./.sst/platform/src/components/rpc/rpc.ts");
    export const runner = () => import("./.sst/platform/src/auto/run.ts");`;
  const outfile = join(folder, "program.mjs");
  await build({
    stdin: { contents, resolveDir: process.cwd() },
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    mainFields: ["module", "main"],
    external: ["@pulumi/*", "@pulumiverse/*", "@aws-sdk/*", "archiver", "esbuild", "glob", "undici", "vite"],
    define: { __dirname: JSON.stringify(platform) },
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
    logLevel: "error",
  });
  return import(pathToFileURL(outfile).href);
}

/** All that SST's command does for a function that comes bundled: it seals the links into the bundle. */
function sealLinks({ bundle, handler, links, encryptionKey }) {
  const cipher = createCipheriv("aes-256-gcm", Buffer.from(encryptionKey, "base64"), Buffer.alloc(12));
  const sealed = Buffer.concat([cipher.update(JSON.stringify(links)), cipher.final(), cipher.getAuthTag()]);
  writeFileSync(join(bundle, "resource.enc"), sealed);
  return { out: bundle, handler, errors: [], sourcemaps: [] };
}

/** Pulumi hands a secret to its mocks in a wrapper. */
const revealed = (_key, value) => (pulumi.runtime.isRpcSecret(value) ? value.value : value);

const stack = { resources: [], builds: {}, retained: [] };
const mocks = {
  newResource({ type, name, inputs, custom }) {
    if (custom) stack.resources.push({ type: type.split(":").at(-1), name, inputs });
    return { id: name, state: { ...inputs, ...attributesOf(type, inputs.name ?? name, inputs, queuesAt) } };
  },
  call: ({ token, inputs }) => lookUp(token, inputs),
};
await pulumi.runtime.setMocks(mocks, "mannerly", stage, false);

Object.assign(globalThis, {
  aws: fromPlatform("@pulumi/aws"),
  $util: pulumi,
  $output: pulumi.output,
  $interpolate: pulumi.interpolate,
  $jsonStringify: pulumi.jsonStringify,
  $config: (config) => config,
  $dev: false,
  $cli: { command: "deploy", state: { version: {} }, paths: { root: process.cwd(), home: work, work, platform } },
});
const program = await loadProgram();
stack.app = { ...program.config.app({ stage }), stage, providers: {} };
globalThis.$app = stack.app;
globalThis.sst = await program.components();

(await program.calls()).rpc.call = async (method, input) => {
  if (method === "Provider.Aws.Bootstrap") return { asset: "sst-assets", state: "sst-state" };
  if (method !== "Runtime.Build") throw new Error(`SST's command has no stand-in for ${method}`);
  stack.builds[input.functionID] = { folder: input.bundle, links: input.links };
  return sealLinks(input);
};

const { run } = await program.runner();
await pulumi.runtime.runInPulumiStack(async () => {
  const outputs = await run(() => {
    pulumi.runtime.registerStackTransformation(
      ({ name, opts }) => void (opts.retainOnDelete && stack.retained.push(name)),
    );
    return program.config.run();
  });
  pulumi.output(outputs).apply((values) => Object.assign(stack, { outputs: values }));
});
// Some resources are made only once others have resolved.
process.once("beforeExit", () => writeFileSync(join(work, "stack.json"), JSON.stringify(stack, revealed)));
