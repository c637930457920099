import { refresh } from "@mannerly/core/jobs/refresh";
import { install } from "../drivers/command.ts";
import { servicesAt } from "../drivers/installation.ts";
import { startSites } from "../drivers/sites.ts";
import { atMost, elapsedMs, list, row, rowAgainst, under, written } from "../harness/figures.ts";
import { sized } from "../harness/settings.ts";

/** How much more each unit may cost at ten times the size, for the cost still to be called flat. */
const FLAT = 1.25;
const WARM_PAGES = sized(150, 30);

/** Each load makes what it needs, and returns the work that is timed with how many units that has. */
const LOADS = [
  {
    name: "pages in one crawl",
    usual: 250,
    async prepare({ sites, dev }, size) {
      const urls = await sites.add(1, { size });
      return { units: size, work: () => dev.crawl(urls, size) };
    },
  },
  {
    name: "domains at once",
    usual: 100,
    async prepare({ sites, dev }, size) {
      const urls = await sites.add(size);
      return { units: size, work: () => dev.crawl(urls, 1) };
    },
  },
  {
    name: "denylist rows",
    usual: 10_000,
    // They are stored by an earlier process, so that the one measured starts with them.
    async store(installation, size) {
      const dev = await installation.dev();
      await servicesAt(dev.port).denylist.add(list(size, (n) => ({ domain: `opted-out-${n}.test` })));
      await dev.stop("SIGINT");
    },
    async prepare({ sites, dev }) {
      const urls = await sites.add(1);
      return { units: WARM_PAGES, work: () => dev.crawl(urls, WARM_PAGES) };
    },
  },
  {
    name: "tracked sites",
    usual: 1000,
    unit: "site",
    prepare({ dev }, size) {
      const track = (n) => ({ kind: "track", bot: "polite", tenant: `t${Math.floor(n / 10)}`, url: `rival-${n}.test` });
      async function work() {
        await dev.run(list(size, track));
        const { length } = await refresh(servicesAt(dev.port), { spread: true });
        if (length !== size) throw new Error(`The refresh scheduled ${length} crawls, of ${size}`);
      }
      return { units: size, work };
    },
  },
];

async function take(sites, load, size) {
  const installation = await install(sites);
  await load.store?.(installation, size);
  const startedAt = performance.now();
  const dev = await installation.dev();
  const startMs = performance.now() - startedAt;
  await dev.crawl(await sites.add(1), WARM_PAGES);
  const { units, work } = await load.prepare({ sites, dev }, size);
  const unitMs = (await elapsedMs(work)) / units;
  const peakMb = await dev.call("peakMb");
  await dev.stop();
  return { startMs, unitMs, peakMb };
}

export async function measure() {
  const sites = await startSites();
  const rows = [];
  for (const load of LOADS) {
    const size = load.usual / sized(1, 10);
    const [usual, large] = [await take(sites, load, size), await take(sites, load, 10 * size)];
    const [name, against] = [`${written(10 * size)} ${load.name}`, `With ${written(size)}`];
    const time = { name: against, values: usual.unitMs };
    rows.push(
      rowAgainst(`${name}: time a ${load.unit ?? "page"}`, large.unitMs, "ms", time, atMost(FLAT)),
      row(`${name}: peak memory`, large.peakMb, "MB", under(500), `${against}: ${written(usual.peakMb, "MB")}`),
    );
    if (load.store) rows.push(rowAgainst(`${name}: start-up`, large.startMs, "ms", { ...time, values: usual.startMs }));
  }
  return {
    rows,
    notes: [
      `Each figure is from a new \`mannerly dev\`, with its tables on disk, after a crawl of ${WARM_PAGES} pages to warm up. Times are by the clock, with no pauses, and flat is taken to mean at most ${FLAT} times the usual.`,
      "Each domain gets a competitor crawl of one page, with its robots.txt. A tracked site's time is its `track` message and its share of the weekly refresh, which is called from outside the stack and schedules every crawl.",
    ],
  };
}
