import { bundling } from "../scripts/bundle.mjs";

/**
 * The esbuild options of a deployed function, whose handler comes out as `index.mjs`.
 * @param {string} name A file of packages/functions/src, such as "fetch"
 * @param {string} outdir
 * @returns {import("esbuild").BuildOptions}
 */
export function functionBundling(name, outdir) {
  return {
    .../** @type {import("esbuild").BuildOptions} */ (bundling),
    entryPoints: { index: `packages/functions/src/${name}.ts` },
    outdir,
    outExtension: { ".js": ".mjs" },
    external: [],
    // Identifiers keep their names, so that a fault's stack reads without a source map.
    minifyIdentifiers: false,
  };
}
