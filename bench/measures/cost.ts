import { PRICES, TURN } from "@mannerly/core/ops/prices";
import { ASSUMED, billOf } from "../cost/bill.ts";
import { mustBeDone } from "../drivers/backend.ts";
import { startSites } from "../drivers/sites.ts";
import { startWorker } from "../drivers/worker.ts";
import { atMost, row, sum, under, written } from "../harness/figures.ts";
import { sized } from "../harness/settings.ts";

const SITES = 2;
const PAGES = 100;
/** A recrawl is the weekly refresh, which always goes to the policy's cap. A quick run gives it a small site. */
const SHAPE = { size: sized(300, 20) };
const CRAWLED = Math.min(PAGES, SHAPE.size);

const crawlOf = (kind) => (worker, urls) =>
  worker.run(
    urls.map((url) => ({ kind, bot: "polite", tenant: "first", url, maxPages: PAGES })),
    CRAWLED,
  );

const CRAWLS = {
  competitor: crawlOf("competitor"),
  site: crawlOf("site"),
  recrawl: async (worker) =>
    (await worker.eventsOf(await worker.call("refresh"))).map((each) => mustBeDone(each, CRAWLED)),
};

/** A crawl without pauses warms the worker, and is what a recrawl has to compare with. */
async function prepare(sites, name, scattered) {
  const worker = await startWorker(sites, { metered: true, scattered });
  const urls = await sites.add(SITES, SHAPE);
  const all = (message) => urls.map((url) => ({ ...message, url }));
  await worker.run(all({ kind: "competitor", bot: "quick", maxPages: PAGES }), CRAWLED);
  await worker.run(all({ kind: "track", bot: "polite" }));
  await sites.reshape(urls, { ...SHAPE, afterMs: ASSUMED.siteMs });
  return { name, scattered, worker, urls };
}

async function meter({ worker, urls, ...scenario }) {
  await worker.call("takeCounts");
  const events = await CRAWLS[scenario.name](worker, urls);
  const counts = await worker.call("takeCounts");
  if (counts.faults) throw new Error(`The ${scenario.name} crawl met ${counts.faults} faults`);
  const bill = billOf(counts, sum(events.map((event) => event.counts.fetched)));
  return { ...scenario, ...bill, urls, counts, total: sum(Object.values(bill.dollars)) };
}

function details(bills) {
  const line = (name, figure, unit?) => [name, ...bills.map((bill) => written(figure(bill), unit))];
  const counted = (name, key) => line(name, ({ each }) => each(key));
  const heads = bills.map(({ name, scattered }) => `${name}, ${scattered ? "scattered" : "warm"}`);
  const used = new Set(bills.flatMap(({ counts }) => Object.keys(counts).filter((key) => counts[key] > 0)));
  const rowKinds = [...used].filter((key) => key.startsWith("writes ")).sort();
  return [
    [
      ["For a page", ...heads],
      counted("Requests to the site", "siteRequests"),
      counted("Invocations", "invocations"),
      line("SQS requests", ({ each }) => each("fifoRequests") + each("standardRequests")),
      counted("DynamoDB calls", "dynamoCalls"),
      counted("Failed conditions", "failedConditions"),
      counted("Read units", "readUnits"),
      counted("Write units", "writeUnits"),
      ...rowKinds.map((key) => counted(`… ${key}`, key)),
      counted("CPU, ms", "cpuMs"),
      counted("Sleep, ms", "sleptMs"),
      counted("Log, bytes", "logBytes"),
      line("Billed time, ms", ({ billedMs }) => billedMs),
    ],
    [
      ["For a million pages", ...heads],
      ...Object.keys(bills[0].dollars).map((item) => line(item, ({ dollars }) => dollars[item], "$")),
      line("**Total**", ({ total }) => total, "$"),
      line("And keeping them, each month", ({ storageDollars }) => storageDollars, "$"),
    ],
  ];
}

export async function measure() {
  const sites = await startSites({ secure: true });
  const scenarios = Object.keys(CRAWLS).flatMap((name) => [false, true].map((each) => prepare(sites, name, each)));
  const prepared = await Promise.all(scenarios);
  await sites.takeLog();
  const bills = await Promise.all(prepared.map(meter));

  const log = await sites.takeLog();
  for (const { name, urls } of bills) {
    const unchanged = log.filter(({ host, status }) => status === 304 && urls.includes(`https://${host}/`)).length;
    if (unchanged > 0 !== (name === "recrawl")) throw new Error(`The ${name} crawl got ${unchanged} answers of 304`);
  }

  const [warm, scattered, ...others] = bills;
  const hosted = "Hosted crawlers' list prices: $100 to $830";
  const perRequest = ({ each }) => each("fifoRequests") / each("siteRequests");
  const worst = (figure) => Math.max(figure(warm), figure(scattered));
  const label = { site: "`site` pages", recrawl: "Pages of an unchanged recrawl" };
  return {
    rows: [
      row("Competitor pages, warm caches", warm.total, "$", under(7), hosted),
      row("Competitor pages, scattered", scattered.total, "$", under(7), hosted),
      ...others.map((bill) =>
        row(`${label[bill.name]}, ${bill.scattered ? "scattered" : "warm caches"}`, bill.total, "$"),
      ),
      row(
        "Write units a competitor page, all included",
        worst(({ each }) => each("writeUnits")),
        "",
        atMost(5),
      ),
      row("SQS requests for each request to the site", worst(perRequest), "", atMost(3)),
      row(
        "Billed sleep a page",
        worst(({ each }) => each("sleptMs")),
        "ms",
        under(1),
      ),
    ],
    tables: details(bills),
    notes: [
      `Each column is ${SITES} real crawls of ${CRAWLED} pages over https, at the default policy, through the real intake and fetch handlers. Every call that they make is counted and divided by the pages, so robots.txt, sitemaps, the ledger and each job's own records are included. The recrawl is the weekly refresh of a site that answers 304.`,
      "Warm: one container takes every turn. Scattered: each turn lands on a container whose caches hold nothing of its job. A busy deployment lies between the two.",
      "Units follow DynamoDB's rules on the real items: a write pays for the larger of before and after, a failed condition pays, so do a missing key and each change to the index, and a query pays for whole items. Each message is one send, one receive and one delete.",
      `Billed time is a model, for a ${TURN.memoryGb * 1024} MB arm64 function: ${ASSUMED.siteMs} ms for each request to the site, ${ASSUMED.dynamoCallMs} ms for each DynamoDB call and ${ASSUMED.sqsCallMs} ms for each SQS call as if none overlapped, the sleep, and this machine's CPU time at ${written(100 * ASSUMED.cpuShare, "%")} of a core. That CPU time is above the \`cpu\` measure's, since it holds TLS handshakes and the meter, in a process that is mostly idle. Logs are the bytes that the deployment's telemetry writes; the deployment turns off Lambda's own lines.`,
      `Prices are those of ${PRICES.region} in ${PRICES.asOf}. Left out: cold starts, data transfer, backups, and what an installation costs when idle (the tick, empty polls, alarms). None of this was checked against a bill.`,
    ],
  };
}
