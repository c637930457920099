import { expect } from "vitest";
import { BOTS } from "../kit/bots.ts";
import { test } from "../kit/fixtures.ts";
import { CHALLENGED, endOf, firmSite, html, jobFor, MAIN_PAGES, movedTo, pagePaths, robotsTxt } from "../kit/pages.ts";

const auditing = (site, more) => jobFor("audit", site, { bot: "auditor", ...more });
const isNamed = ({ headers }) => headers["user-agent"].includes("bots.example");
const disguised = (site) => site.visits().flatMap((visit) => (isNamed(visit) ? [] : [visit.path]));

/** Routes that answer a bot's name with `status`, and a browser as usual. */
const picky = (status, routes = firmSite()) => ({
  "/robots.txt": "",
  "*": (visit) => (isNamed(visit) ? { status } : (routes[visit.path] ?? { status: 404 })),
});

test("a robots.txt that forbids the bot is reported, with the lines to fix, and the test goes on", async ({
  web,
  start,
}) => {
  const file = robotsTxt(
    ...["User-agent: AuditBot", "User-agent: OAI-SearchBot", "User-agent: CCBot", "Disallow: /"],
    ...["User-agent: *", "Content-Signal: ai-input=no", "Disallow: /drafts/"],
  );
  const site = web.site("shut.test", firmSite({ "/robots.txt": file }));
  const { run } = await start();
  const [{ status, report }] = await run(auditing(site));
  expect(site.paths()).toEqual(expect.arrayContaining(MAIN_PAGES));
  expect([status, report.robots]).toEqual([
    "done",
    { status: 200, allowsBot: false, contentSignals: { "ai-input": "no" } },
  ]);
  expect(report.findings).toContainEqual(
    expect.objectContaining({ line: 4, bots: ["OAI-SearchBot"], fix: expect.any(String) }),
  );
  expect(report.findings).toContainEqual(expect.objectContaining({ line: 6, fix: expect.any(String) }));

  site.routes["/robots.txt"] = report.fixedRobots;
  const [after] = await run(auditing(site, { kind: "verify" }));
  expect(after.report.aiBots.filter(({ allowed }) => !allowed)).toMatchObject([{ token: "CCBot" }]);
});

test("a bot whose cap on Crawl-delay is 0 ignores it", async ({ web, start }) => {
  // Honoured, the delay would leave time for six requests.
  const site = web.site("slow.test", firmSite({ "/robots.txt": robotsTxt("User-agent: *", "Crawl-delay: 3600") }));
  const [result] = await (await start()).run(auditing(site));
  expect([result.usage.requests, result.counts.failed]).toEqual([11, 0]);
});

test.for([403, 406])(
  "a refused name is tried once more as a browser, for the rest of that test: %i",
  async (status, { web, start }) => {
    const site = web.site("picky.test", picky(status));
    const { run } = await start();
    const [result] = await run(auditing(site));
    expect(
      site
        .visits()
        .filter(isNamed)
        .map(({ path }) => path),
    ).toEqual(["/robots.txt", "/"]);
    expect(disguised(site)).toEqual(expect.arrayContaining(MAIN_PAGES));
    expect(result.report.browserRetry).toBe(true);

    web.log.length = 0;
    await run(auditing(site, { kind: "verify" }));
    expect(site.visits().map(isNamed)).toEqual([true, true, false]);
  },
);

test("a browser that is refused too does not try again, and no other status changes the name", async ({
  web,
  start,
}) => {
  const sites = [403, 401, 451].map((status) => web.site(`no-${status}.test`, { "/": { status } }));
  const results = await (await start()).run(...sites.map((site) => auditing(site, { kind: "verify" })));
  expect(sites.map((site) => site.visits().map(isNamed))).toEqual([
    [true, true, false],
    [true, true],
    [true, true],
  ]);
  expect(results.map(({ pages }) => pages[0].status)).toEqual([403, 401, 451]);
});

test("the browser's name never goes to another site", async ({ web, start }) => {
  const other = web.site("other.test", picky(403));
  const site = web.site(
    "picky.test",
    picky(403, { "/": movedTo(other.url), "/llms.txt": movedTo(`${other.url}/llms.txt`) }),
  );
  await (await start()).run(auditing(site));
  expect(pagePaths(other)).toEqual(expect.arrayContaining(["/", "/llms.txt"]));
  expect(disguised(other)).toEqual([]);
});

test("a visitor challenge is never tried as a browser, and ends the test", async ({ web, start }) => {
  const front = web.site("front-wall.test", { "/": CHALLENGED });
  const inner = web.site("inner-wall.test", firmSite({ "/sitemap.xml": CHALLENGED }));
  const results = await (await start()).run(auditing(front), auditing(inner));
  expect(results.map(endOf)).toEqual(["challenge", "challenge"]);
  expect(front.paths()).toEqual(["/robots.txt", "/"]);
  expect(inner.paths().filter((path) => MAIN_PAGES.includes(path))).toEqual([]);
  expect(web.log.every(isNamed)).toBe(true);
});

test("each departure is off by default", async ({ web, start }) => {
  const partly = web.site(
    "partly.test",
    firmSite({ "/robots.txt": "User-agent: *\nDisallow: /tarifs\nDisallow: /llms" }),
  );
  const refusing = web.site("picky.test", picky(403));
  const results = await (await start()).run(jobFor("audit", partly), jobFor("audit", refusing), {
    kind: "verify",
    url: `${partly.url}/tarifs`,
  });
  expect(results.map(endOf)).toEqual(["done", "done", "done"]);
  expect(partly.paths().filter((path) => /tarifs|llms|offres/.test(path))).toEqual(["/offres"]);
  expect(disguised(refusing)).toEqual([]);
});

test("reporting and the retry apply to audit and verify alone", async ({ web, start }) => {
  const shut = web.site("shut.test", firmSite({ "/robots.txt": "User-agent: *\nDisallow: /" }));
  const refusing = web.site("picky.test", picky(403));
  const quick = { ...BOTS.auditor, policy: { ...BOTS.auditor.policy, jobs: undefined } };
  const others = (site) => [
    ...["site", "competitor", "product"].map((kind) => jobFor(kind, site)),
    { kind: "cited", urls: [site.url] },
  ];
  await (await start({ bots: { quick } })).run(...others(shut), ...others(refusing), jobFor("access", refusing));
  expect(pagePaths(shut)).toEqual([]);
  expect([pagePaths(refusing).length, disguised(refusing)]).toEqual([4 + 2, []]);
});

test("a 403 that the browser gets too is not reported as a refusal of the bot's name", async ({ web, start }) => {
  const site = web.site("bucket.test", { "/": html("Home"), "*": { status: 403 } });
  const [{ report }] = await (await start()).run({ kind: "audit", bot: "auditor", url: site.url });
  expect(report.browserRetry).toBe(true);
  expect(report.findings.map(({ code }) => code)).not.toContain("bot-refused");
});
