import { expect } from "vitest";
import { botsWith } from "../kit/bots.ts";
import { test } from "../kit/fixtures.ts";
import {
  hangUp,
  html,
  jobFor,
  linkedSite,
  movedTo,
  pagePaths,
  recordOf,
  robotsTxt,
  series,
  shortestPause,
} from "../kit/pages.ts";

const delaying = (seconds) => ({ "/robots.txt": robotsTxt("User-agent: *", `Crawl-delay: ${seconds}`) });
const pauseAfter = (visits, n) => visits[n + 1].start - visits[n].end;

test.concurrent("a Crawl-delay above 10 s counts as 10 s", async ({ web, start }) => {
  const site = web.site("glacial.test", linkedSite([], delaying(86_400)));
  const [result] = await (await start()).run(jobFor("site", site, { bot: "polite", maxPages: 1 }));
  expect(result.status).toBe("done");
  expect(shortestPause(site.visits())).toBeGreaterThanOrEqual(10_000);
});

test.concurrent("one request at a time, 1 s apart, across jobs, customers and a domain's hosts", async ({
  web,
  start,
}) => {
  const main = web.site("paced.test", { "/": { body: html("Slow"), after: 300 } });
  const news = web.site("news.paced.test", { "/story": movedTo("/story/"), "/story/": html("Story") });
  await (await start()).run(
    jobFor("site", main, { bot: "polite", tenant: "ann", maxPages: 1 }),
    jobFor("competitor", main, { bot: "polite", tenant: "bob", maxPages: 1 }),
    { kind: "cited", bot: "polite", tenant: "cy", urls: [`${news.url}/story`] },
  );
  expect(web.log).toHaveLength(7);
  expect(shortestPause(web.log)).toBeGreaterThanOrEqual(1000);
});

test.concurrent("two commands in one folder keep one pace", async ({ web, install }) => {
  const site = web.site("joint.test", linkedSite([]));
  const app = await install();
  await Promise.all(
    ["ann", "bob"].map((tenant) => app.run(jobFor("site", site, { bot: "polite", tenant, maxPages: 1 }))),
  );
  expect(pagePaths(site)).toEqual(["/", "/"]);
  expect(shortestPause(site.visits())).toBeGreaterThanOrEqual(1000);
});

test.concurrent("Crawl-delay is honoured from the first page on", async ({ web, start }) => {
  const site = web.site("leisurely.test", linkedSite([], delaying(1.6)));
  await (await start()).run(jobFor("site", site, { bot: "polite" }));
  expect(site.paths()).toEqual(["/robots.txt", "/", "/sitemap.xml"]);
  expect(shortestPause(site.visits())).toBeGreaterThanOrEqual(1600);
});

test.concurrent("a redirect waits its turn at the domain that it leads to, however that is spelt", async ({
  web,
  start,
}) => {
  const target = web.site("xn--mn-xka.test", linkedSite(series(3)));
  const short = web.site("short.test", {
    "/a": movedTo("http://M%C3%BCN.test./p0"),
    "/b": movedTo(`${target.url}/p1`),
  });
  const { run } = await start({ bots: botsWith({ delayMs: 200 }) });
  await run({ kind: "cited", urls: [`${short.url}/a`, `${short.url}/b`] }, jobFor("site", target));
  expect(pagePaths(target).sort()).toEqual(["/", "/p0", "/p0", "/p1", "/p1", "/p2"]);
  expect(shortestPause(target.visits())).toBeGreaterThanOrEqual(200);
});

test.concurrent("Retry-After, in seconds or as a date, rests the whole domain before the page is tried again", async ({
  web,
  start,
}) => {
  const tired = (after) => {
    let asked = 0;
    return () => (asked++ > 0 ? html("Rested") : { status: 429, headers: { "retry-after": after() } });
  };
  const waits = [() => "2", () => new Date(Date.now() + 4000).toUTCString()];
  const sites = waits.map((after, n) => web.site(`tired-${n}.test`, linkedSite(series(4), { "/p0": tired(after) })));
  const messages = sites.flatMap((site) => ["ann", "bob"].map((tenant) => jobFor("site", site, { tenant })));
  const results = await (await start()).run(...messages);
  for (const site of sites) {
    const refusal = site.visits().findIndex(({ status }) => status === 429);
    expect(pauseAfter(site.visits(), refusal)).toBeGreaterThanOrEqual(2000);
  }
  expect(results.flatMap(({ pages }) => pages.map(({ status }) => status))).toEqual(Array(20).fill(200));
});

test.concurrent("a crawl that is told to come back tomorrow ends, and says when", async ({ web, start }) => {
  const closed = { status: 503, headers: { "retry-after": "86400" } };
  const site = web.site("closed.test", linkedSite(["/a", "/b"], { "/a": closed }));
  const { run } = await start();
  const [first] = await run(jobFor("site", site));
  const [second] = await run(jobFor("product", site));
  expect(site.paths().slice(site.paths().indexOf("/a"))).toEqual(["/a"]);
  expect(first).toMatchObject({ status: "done", stoppedBy: "retry-after" });
  expect(second).toMatchObject({ status: "refused", reason: "too-soon" });
  for (const { retryAt } of [first, second]) expect(Date.parse(retryAt) - Date.now()).toBeGreaterThan(80_000_000);
});

test.concurrent("fast 503s get two more tries, each after a longer rest", async ({ web, start }) => {
  const site = web.site("swamped.test", { "/": { status: 503 } });
  const [result] = await (await start()).run(jobFor("site", site));
  expect(pagePaths(site)).toEqual(["/", "/", "/"]);
  expect(pauseAfter(site.visits(), 1)).toBeGreaterThanOrEqual(1000);
  expect(pauseAfter(site.visits(), 2)).toBeGreaterThanOrEqual(2000);
  expect(result).toMatchObject({ status: "failed", reason: "http-error" });
});

test.concurrent("a site that keeps failing is left alone, and one with dead links is not", async ({ web, start }) => {
  const home = { "/robots.txt": "", "/": html("Home", { links: series(14) }) };
  const sites = [{ status: 500 }, hangUp, { status: 404 }].map((reply, n) =>
    web.site(`ill-${n}.test`, { ...home, "*": reply }),
  );
  const results = await (await start()).run(...sites.map((site) => jobFor("site", site)));
  expect(results.map(({ stoppedBy }) => stoppedBy)).toEqual(["site-failing", "site-failing", "complete"]);
  expect(sites.map((site) => pagePaths(site).length - 1)).toEqual([8, 8 * 3, 14]);
  expect(recordOf(results[1], sites[1], "/p0")).toMatchObject({ outcome: "failed", reason: "network" });
});
