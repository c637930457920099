import { randomUUID } from "node:crypto";
import { mustBeDone } from "../drivers/backend.ts";
import { install } from "../drivers/command.ts";
import { startSites } from "../drivers/sites.ts";
import { elapsedMs, list, median, repeat, written } from "../harness/figures.ts";
import { sized } from "../harness/settings.ts";
import { pathOf } from "../web/addresses.ts";
import { words } from "../web/prose.ts";
import { seeded } from "../web/seeded.ts";

const TRIES = sized(3, 1);
const PAGES = sized(50, 20);

const crawl = (kind) => [
  { kind, load: "1 page", fields: ([url]) => ({ url, maxPages: 1 }), pages: 1 },
  { kind, load: `${PAGES} pages`, fields: ([url]) => ({ url, maxPages: PAGES }), pages: PAGES },
];
const report = (kind, bot) => [
  { kind, bot, load: "a usual robots.txt", pages: 1 },
  { kind, bot, load: "a 500 KiB robots.txt", shape: { longRobots: true }, pages: 1 },
];
const cited = (load, domains, brands) => ({
  kind: "cited",
  load,
  domains,
  fields: (urls) => ({ urls, brands: list(brands, (n) => ({ name: words(seeded(n), 2) })) }),
  pages: domains,
});
const product = (load, maxPictures) => ({
  kind: "product",
  bot: "importer",
  load,
  fields: ([url]) => ({ url: `${url}product`, maxPictures }),
  pages: 1,
});

const CASES = [
  ...crawl("site"),
  ...crawl("competitor"),
  cited("1 page, 1 brand", 1, 1),
  cited("20 domains, 1,000 brands", 20, 1000),
  product("no pictures", 0),
  product("6 pictures", 6),
  ...report("access", "quick"),
  ...report("audit", "auditor"),
  ...report("verify", "auditor"),
  { kind: "track", load: "1 address" },
  {
    kind: "track",
    load: "1,000 addresses",
    fields: ([url]) => ({ url, startUrls: list(1000, (n) => new URL(pathOf(n), url)) }),
  },
  { kind: "untrack", load: "1 address" },
  { kind: "cancel", load: "a job yet to come", fields: () => ({ job: "later" }) },
  { kind: "erase", load: "an empty tenant", fields: () => ({}) },
  { kind: "erase", load: `a ${PAGES}-page crawl`, fields: () => ({}), after: crawl("site")[1] },
];

export async function measure() {
  const sites = await startSites();
  const alone = await install(sites);
  const dev = await (await install(sites)).dev();
  const interfaces = {
    Command: (message, pages) => alone.run([message], pages),
    Queue: (message, pages) => dev.run([message], pages),
    "API function": async (message, pages) =>
      mustBeDone(await dev.invoke({ op: "run", tenant: message.tenant, message }), pages),
  };

  async function time(send, job, tenant = randomUUID()) {
    const { kind, bot = "quick", domains = 1, shape, fields = ([url]) => ({ url }), pages, after } = job;
    if (after) await time(send, after, tenant);
    const message = { kind, bot, tenant, ...fields(await sites.add(domains, shape)) };
    return elapsedMs(() => send(message, pages));
  }

  for (const job of CASES) await time(interfaces.Queue, job);
  const lines = [];
  for (const job of CASES) {
    const cells = [];
    for (const send of Object.values(interfaces)) {
      cells.push(median(await repeat(send === interfaces.Command ? 1 : TRIES, () => time(send, job))));
    }
    lines.push([`\`${job.kind}\``, job.load, ...cells.map((ms) => written(ms, "ms"))]);
  }
  return {
    tables: [[["Kind", "Load", ...Object.keys(interfaces)], ...lines]],
    notes: [
      `From asking to having the result, with no pauses and sites that answer at once. So this is Mannerly's own share of a wait. The command is timed once, and the others are the median of ${TRIES}.`,
      "The command is `mannerly run` by itself, which starts and stops the local stack. The queue and the API function are those of a warm `mannerly dev`.",
    ],
  };
}
