import { expect } from "vitest";
import { test } from "../kit/fixtures.ts";
import { CHALLENGED, endOf, firmSite, hangUp, html, jobFor, movedTo, robotsTxt, shortestPause } from "../kit/pages.ts";

const SHUT = robotsTxt("User-agent: *", "Disallow: /");
const codes = ({ report }) => report.findings.map(({ code }) => code);

test("an access check requests robots.txt, the home page and llms.txt, whatever robots.txt says", async ({
  web,
  start,
}) => {
  const site = web.site("own.test", firmSite({ "/robots.txt": `${SHUT}\nUser-agent: Claude-User\nAllow: /` }));
  const [{ status, report }] = await (await start()).run({
    kind: "access",
    bot: "polite",
    url: `${site.url}/tarifs?a=1`,
  });
  expect(site.paths()).toEqual(["/robots.txt", "/", "/llms.txt"]);
  expect(shortestPause(site.visits())).toBeGreaterThanOrEqual(1000);
  expect(status).toBe("done");
  expect(report).toMatchObject({ robots: { status: 200, allowsBot: false }, llmsTxt: { present: true } });
  expect(report.aiBots.filter(({ allowed }) => allowed)).toMatchObject([{ token: "Claude-User", line: 5 }]);
});

test("the exception to robots.txt ends at a redirect off the domain", async ({ web, start }) => {
  const other = web.site("landlord.test", firmSite({ "/robots.txt": SHUT }));
  const www = web.site("www.lodger.test", { "/robots.txt": SHUT, "*": ({ path }) => movedTo(other.url + path) });
  const apex = web.site("lodger.test", { "/robots.txt": SHUT, "/": movedTo(www.url) });
  const [result] = await (await start()).run(jobFor("access", apex));
  expect(www.paths()).toEqual(["/robots.txt", "/", "/llms.txt"]);
  expect(other.paths()).toEqual(["/robots.txt"]);
  expect(result).toMatchObject({ status: "done", report: { redirectsOffSite: true } });
  expect(result.pages.map(endOf)).toEqual(["robots", "robots"]);
});

test("a site that answers badly still gets its report", async ({ web, start }) => {
  const sites = [{ "*": { status: 500 } }, { "/": hangUp }, { "*": { type: "text/html", body: html("App") } }].map(
    (routes, n) => web.site(`poorly-${n}.test`, routes),
  );
  const results = await (await start()).run(...sites.map((site) => jobFor("access", site)));
  expect(results.map(endOf)).toEqual(["done", "done", "done"]);
  expect(results.map(codes)).toEqual(
    ["page-unreadable", "page-unreadable", "llms-txt-html"].map((code) => expect.arrayContaining([code])),
  );
  expect(results.map(({ report }) => report.llmsTxt.present)).toEqual([false, false, false]);
});

test("a site that never answers, or that challenges the visitor, gets no further request", async ({ web, start }) => {
  const sites = [{ "*": hangUp }, { "/": CHALLENGED }].map((routes, n) => web.site(`mute-${n}.test`, routes));
  const results = await (await start()).run(...sites.map((site) => jobFor("access", site)));
  expect(results).toMatchObject([
    { status: "failed", reason: "network" },
    { status: "refused", reason: "challenge" },
  ]);
  expect(sites.map((site) => site.paths())).toEqual(Array(2).fill(["/robots.txt", "/"]));
});

test("findings are written in the locale asked for", async ({ web, start }) => {
  const site = web.site("own.test", firmSite({ "/robots.txt": SHUT }));
  const [en, pt] = await (await start()).run(jobFor("access", site), jobFor("access", site, { locale: "pt" }));
  expect(codes(pt)).toEqual(codes(en));
  expect(pt.report.findings[0].message).not.toBe(en.report.findings[0].message);
});
