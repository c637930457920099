import { startChild } from "../harness/child.ts";
import { peerVersion } from "../harness/report.ts";

export const CRAWLEE = `Crawlee ${peerVersion("@crawlee/cheerio")}`;

export async function startCrawlee({ ports }) {
  const child = startChild("crawlee");
  await child.call("confine", ports);
  return { ...child, crawl: (urls, maxPages) => child.call("crawl", urls, maxPages) };
}
