import { startChild } from "../harness/child.ts";
import { atMost, median, repeat, row, rowAgainst, under, written } from "../harness/figures.ts";
import { peerVersion } from "../harness/report.ts";
import { sized } from "../harness/settings.ts";
import { HOSTILE_PAGES } from "../web/hostile-pages.ts";

const PAGES = sized(60, 20);
const PASSES = sized(3, 1);

async function passes(reader, kind) {
  const child = startChild("reader");
  const bytes = await child.call("load", kind, PAGES);
  const [first, ...values] = await repeat(1 + PASSES, () => child.call("read", reader));
  await child.stop();
  return { first, values, size: written(bytes / 1000, "kB") };
}

async function hostile(reader) {
  const child = startChild("reader");
  const figures = [];
  for (const name of Object.keys(HOSTILE_PAGES)) {
    await child.call("load", "hostile", name);
    figures.push({ name, values: await repeat(PASSES, () => child.call("read", reader)) });
  }
  await child.stop();
  const [worst] = figures.sort((a, b) => median(b.values) - median(a.values));
  return row(`The worst hostile 2 MB page, as ${reader} (${worst.name})`, worst.values, "ms", atMost(200));
}

export async function measure() {
  const ours = await passes("text", "pages");
  const name = `Readability ${peerVersion("@mozilla/readability")} with linkedom`;
  const peer = { name, ...(await passes("readability", "pages")) };
  const product = await passes("product", "products");
  const report = await passes("report", "robots");
  return {
    rows: [
      rowAgainst(`All fields with text, on pages of ${ours.size}`, ours.values, "ms", peer, atMost(0.25)),
      row(`A product, on pages of ${product.size}`, product.values, "ms", atMost(20)),
      await hostile("text"),
      await hostile("product"),
      row("The report on a 500 KiB robots.txt, in a cold process", report.first, "ms", under(500)),
    ],
    notes: [
      `CPU time from bytes in memory to fields, each reader in a process of its own, over ${PAGES} pages after one pass to warm up.`,
      `The hostile pages: ${Object.keys(HOSTILE_PAGES).join(", ")}. An exception on any fails the measure.`,
    ],
  };
}
