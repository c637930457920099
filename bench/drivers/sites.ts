import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { startChild } from "../harness/child.ts";
import { settings } from "../harness/settings.ts";

const MAX_SECURE_SITES = 100;
const hostOf = (n) => `site-${n}.test`;

/** Children that start after this trust the certificate, and check it on each connection as they would any other. */
async function certify() {
  const { generate } = await import("selfsigned");
  const altNames = Array.from({ length: MAX_SECURE_SITES }, (_, n) => ({ type: 2, value: hostOf(n) }));
  const made = await generate([{ name: "commonName", value: "bench.test" }], {
    algorithm: "sha256",
    extensions: [{ name: "subjectAltName", altNames }],
  });
  settings.certificate = join(settings.scratch, "certificate.pem");
  await writeFile(settings.certificate, made.cert);
  return { key: made.private, cert: made.cert };
}

/** Starts the sites' server in a process of its own. */
export async function startSites({ secure = false } = {}) {
  const server = startChild("web");
  const ports = await server.call("open", ...(secure ? [await certify()] : []));
  const reshape = (urls, shape) =>
    server.call(
      "add",
      urls.map((url) => new URL(url).host),
      { size: 300, ...shape },
    );
  let named = 0;
  return {
    ports,
    reshape,
    /** Adds sites, each on a registrable domain of its own, and returns their home pages. */
    async add(count, shape = {}) {
      const urls = Array.from({ length: count }, () => `${secure ? "https" : "http"}://${hostOf(named++)}/`);
      await reshape(urls, shape);
      return urls;
    },
    /** The requests seen since the last call. */
    takeLog: () => server.call("takeLog"),
  };
}
