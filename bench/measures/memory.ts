import { createServer } from "node:http";
import { listen } from "@mannerly/cli/local/loopback";
import { startSites } from "../drivers/sites.ts";
import { FUNCTION_MB, HEAP_FLAGS, startWorker } from "../drivers/worker.ts";
import { repeat, row, under } from "../harness/figures.ts";
import { sized } from "../harness/settings.ts";
import { HOSTILE_PAGES } from "../web/hostile-pages.ts";

const PAGES = sized(30, 8);
const PRODUCTS = sized(4, 1);

export async function measure() {
  let stored = 0;
  const bucket = createServer((request, response) => {
    stored++;
    request.resume().on("end", () => response.end());
  });
  const sites = await startSites({ secure: true });
  const worker = await startWorker(sites, { asFunction: true, bucketPort: await listen(bucket, 0) });
  const [url] = await sites.add(1, { long: true, size: PAGES });
  const peakAfter = async (load, goal?) => row(load, await worker.call("peakMb"), "MB", goal);
  const fits = under(FUNCTION_MB);

  const rows = [await peakAfter("Before any work")];
  await worker.crawl([url], PAGES, { kind: "site" });
  rows.push(await peakAfter(`After a \`site\` crawl of ${PAGES} pages of 2 MB`, fits));
  await repeat(PRODUCTS, () => worker.run([{ kind: "product", bot: "importer", url: `${url}product` }], 1));
  if (stored !== 6 * PRODUCTS) throw new Error(`${stored} pictures were stored, of ${6 * PRODUCTS}`);
  rows.push(await peakAfter(`Then ${stored} pictures of 12 MB, from product pages of 2 MB`, fits));
  for (const name of Object.keys(HOSTILE_PAGES)) await worker.crawl([`${url}hostile/${name}`], 1, { kind: "site" });
  rows.push(await peakAfter("Then each hostile 2 MB page", fits));
  return {
    rows,
    notes: [
      `Peak resident memory of one process that takes one invocation at a time, over https, with \`${HEAP_FLAGS.join(" ")}\` as on Lambda. Pictures go through the real S3 client to a loopback endpoint.`,
      "The process also holds the intake handler, which a fetch function does not. It lacks Lambda's runtime client, which takes some memory of its own.",
    ],
  };
}
