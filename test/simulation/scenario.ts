// What one seed asks of Mannerly: a few sites, jobs that share them, and cancels, erases and opt-outs at any moment.
import { html, movedTo, series } from "../kit/pages.ts";
import { FAULTS, START, startCloud } from "./cloud.ts";
import { dice } from "./time.ts";

const GIF = Buffer.from("GIF89a\x01\x00\x01\x00\x00\x00\x00;", "latin1");
const HOSTS = ["one.test", "blog.one.test", "two.test"];

function siteFor(cloud, host) {
  const { luck } = cloud;
  const paths = series(luck.between(1, 3));
  const crawlDelayMs = luck.pick([0, 0, 0, 2500]);
  const robots = `User-agent: *\nDisallow: /private\n${crawlDelayMs ? `Crawl-delay: ${crawlDelayMs / 1000}\n` : ""}`;
  const image = [`http://${host}/a.gif`, `http://${luck.pick(HOSTS)}/b.gif`];
  const markup = JSON.stringify({
    "@type": "Product",
    name: "Mug",
    image,
    offers: { price: "9", priceCurrency: "EUR" },
  });
  const routes = {
    "/robots.txt": luck.chance(0.2) ? movedTo("/rules.txt") : robots,
    "/rules.txt": robots,
    "/": html("Home", { links: [paths[0], "/private"] }),
    "/mug": html("Mug", { head: `<script type="application/ld+json">${markup}</script>` }),
    "/a.gif": { type: "image/gif", body: GIF },
    "/b.gif": { type: "image/gif", body: GIF },
  };
  for (const [n, path] of paths.entries()) {
    const page = { body: html(`Page ${n}`, { links: paths.slice(n + 1) }), after: luck.pick([10, 300, 4000]) };
    const trouble = luck.pick([
      0,
      0,
      0,
      { reset: true },
      { after: 20_000 },
      { status: 429, headers: { "retry-after": luck.pick(["3", "40"]) } },
    ]);
    let asked = 0;
    routes[path] = luck.chance(0.2) ? movedTo(`${path}/`) : () => (asked++ === 0 && trouble) || page;
    routes[`${path}/`] = page;
  }
  return { ...cloud.sites.site(host, routes), pages: paths, crawlDelayMs };
}

function jobFor({ luck }, sites) {
  const { url } = luck.pick(sites);
  const crawl = { bot: luck.pick(["polite", "polite", "quick"]), url, maxPages: luck.pick([2, 10]) };
  const cited = () => luck.pick(sites).url + luck.pick(["/", "/p0", "/private"]);
  return luck.pick([
    { kind: "site", ...crawl },
    { kind: "competitor", ...crawl },
    { kind: "competitor", ...crawl, url: sites[0].url, tenant: "a" },
    { kind: "cited", bot: "polite", urls: [cited(), cited(), cited()], brands: [{ name: "Home" }] },
    { kind: "product", bot: "importer", url: `${url}/mug` },
    { kind: luck.pick(["audit", "verify"]), bot: "auditor", url },
    { kind: "access", bot: "polite", url },
    { kind: "track", bot: "polite", url },
  ]);
}

export async function stage(seed) {
  const plan = dice(-seed - 2);
  // One seed in ten has no faults, which is where "exactly once" must hold.
  const calm = seed % 10 === 0;
  const rates = { duplicate: 0.2, delay: 0.1, drop: 0.05, partial: 0.15 };
  const faults = Object.fromEntries(
    FAULTS.map((name) => [name, calm ? 0 : (rates[name] ?? 0.02) * plan.pick([0, 0.3, 1])]),
  );
  const cloud = await startCloud({ seed, faults });
  const { luck, time } = cloud;
  const sites = HOSTS.map((host) => siteFor(cloud, host));
  const messages = [];
  function send(afterMs, fields) {
    const message = { id: `j${messages.length}`, tenant: luck.pick(["a", "b"]), ...fields };
    messages.push({ ...message, sentAt: START + afterMs });
    time.after(afterMs, () => cloud.submit(message));
  }

  for (let count = luck.between(2, 4); count > 0; count--) {
    const job = jobFor(cloud, sites);
    const later = job.kind !== "product" && luck.chance(0.1);
    send(luck.pick([0, 0, luck.between(0, 5000)]), {
      ...job,
      runAt: later ? new Date(START + 70_000).toISOString() : undefined,
    });
  }
  const { id, tenant } = luck.pick(messages);
  if (luck.chance(0.3)) send(luck.between(0, 8000), { kind: "cancel", job: id, tenant });
  if (luck.chance(0.35)) send(luck.between(1, 12_000), { kind: "erase" });
  const optOut = luck.chance(0.15)
    ? { domain: luck.pick(["one.test", "two.test"]), at: START + luck.between(0, 8000) }
    : undefined;
  if (optOut) time.after(optOut.at - START, () => cloud.services.denylist.add([{ domain: optOut.domain }]));
  return { cloud, sites, messages, optOut, calm };
}
