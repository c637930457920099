import { expect } from "vitest";
import { test } from "../kit/fixtures.ts";
import { endOf, hangUp, html, jobFor, linkedSite, movedTo, pagePaths, recordOf, robotsTxt } from "../kit/pages.ts";

const closing = (path) => robotsTxt("User-agent: *", `Disallow: ${path}`);

test("a host's robots.txt is read before anything else there, and www has its own", async ({ web, start }) => {
  const www = web.site("www.twins.test", { "/robots.txt": closing("/b"), "*": html("Twin") });
  const apex = web.site("twins.test", {
    "/robots.txt": closing("/a"),
    "/": html("Home", { links: [`${www.url}/a/1`, `${www.url}/b/1`] }),
  });
  const [result] = await (await start()).run(jobFor("site", apex));
  expect(apex.paths()[0]).toBe("/robots.txt");
  expect(www.paths()).toEqual(["/robots.txt", "/a/1"]);
  expect(recordOf(result, www, "/b/1")).toMatchObject({ outcome: "refused", reason: "robots" });
});

test("the bot's own group is used, in any letter case, and * only where it has none", async ({ web, start }) => {
  const paths = ["/one", "/two", "/three"];
  const others = ["User-agent: *", "Disallow: /one", "User-agent: QuickBot-News", "Disallow: /three"];
  const named = web.site("named.test", linkedSite(paths));
  named.routes["/robots.txt"] = robotsTxt(...others, "user-agent: quickBOT", "Disallow: /two");
  const unnamed = web.site("unnamed.test", linkedSite(paths, { "/robots.txt": robotsTxt(...others) }));
  await (await start()).run(jobFor("site", named), jobFor("site", unnamed));
  expect(pagePaths(named)).toEqual(["/", "/one", "/three"]);
  expect(pagePaths(unnamed)).toEqual(["/", "/two", "/three"]);
});

test("the longest match wins, Allow wins a tie, and * and $ work", async ({ web, start }) => {
  const open = ["/shop/sale/hat", "/tie", "/notes/draft-2"];
  const shut = ["/shop/hat", "/notes/draft", "/list?sort=up"];
  const rules = ["Disallow: /shop", "Allow: /shop/sale", "Disallow: /tie", "Allow: /tie"];
  const site = web.site("rules.test", linkedSite([...open, ...shut]));
  site.routes["/robots.txt"] = robotsTxt("User-agent: *", ...rules, "Disallow: /*/draft$", "Disallow: /*?sort=");
  const [result] = await (await start()).run(jobFor("site", site));
  expect(pagePaths(site).sort()).toEqual(["/", ...open].sort());
  expect(result.skipped).toEqual({ robots: 3 });
});

test("a robots.txt that answers 4xx allows all, and one that cannot be read forbids all", async ({ web, start }) => {
  const brokenOff = (_visit, response) => {
    response.writeHead(200, { "content-length": 900 }).write("User-agent: *\n", () => response.destroy());
  };
  const allowing = [{ status: 401 }, { status: 403 }, { status: 410 }, { status: 204 }, movedTo("/")];
  const forbidding = [{ status: 429 }, { status: 500 }, hangUp, brokenOff, movedTo("/robots.txt")];
  const sites = [...allowing, ...forbidding].map((reply, n) =>
    web.site(`site-${n}.test`, linkedSite([], { "/robots.txt": reply })),
  );
  const results = await (await start()).run(...sites.map((site) => jobFor("site", site)));
  expect(results.map(endOf)).toEqual([...Array(5).fill("done"), ...Array(5).fill("robots-unreachable")]);
  expect(sites.map(pagePaths)).toEqual([...Array(5).fill(["/"]), ...Array(5).fill([])]);
  expect(results.at(-1).message).toContain("could not be read");
});

test("each crawl reads robots.txt afresh, and a refusal quotes its line", async ({ web, start }) => {
  const site = web.site("fickle.test", linkedSite([]));
  const { run } = await start();
  await run(jobFor("site", site));
  site.routes["/robots.txt"] = closing("/");
  web.log.length = 0;
  const results = await run(jobFor("site", site), jobFor("competitor", site));
  expect(site.paths()).toEqual(["/robots.txt", "/robots.txt"]);
  for (const result of results) {
    expect(result).toMatchObject({ status: "refused", reason: "robots", pages: [{ outcome: "refused" }] });
    expect(result.message).toContain('line 2 says "Disallow: /"');
  }
});

test("the first 500 KiB of robots.txt bind, and a line cut there is dropped", async ({ web, start }) => {
  const end = "\nDisallow: /early\nDisallow: /";
  const file = `${"User-agent: *\n#".padEnd(512_000 - end.length, "-")}${end}cut\nDisallow: /late\n`;
  const site = web.site("wordy.test", linkedSite(["/early", "/late"], { "/robots.txt": file }));
  await (await start()).run(jobFor("site", site));
  expect(pagePaths(site)).toEqual(["/", "/late"]);
});

test("rules found after a redirect bind the origin that was first asked", async ({ web, start }) => {
  const store = web.site("store.test", { "/files/rules": movedTo("/files/7"), "/files/7": closing("/b") });
  const site = web.site(
    "tenant.test",
    linkedSite(["/a", "/b"], { "/robots.txt": movedTo(`${store.url}/files/rules`) }),
  );
  await (await start()).run(jobFor("site", site));
  expect(pagePaths(site)).toEqual(["/", "/a"]);
  expect(store.paths()[0]).toBe("/robots.txt");
});

test("a robots.txt kept where the bot may not read it forbids all", async ({ web, start }) => {
  const store = web.site("store.test", { "/robots.txt": closing("/"), "/rules.txt": closing("/b") });
  const site = web.site("tenant.test", linkedSite(["/b"], { "/robots.txt": movedTo(`${store.url}/rules.txt`) }));
  const [result] = await (await start()).run(jobFor("site", site));
  expect(endOf(result)).toBe("robots-unreachable");
  expect([site.paths(), store.paths()]).toEqual([["/robots.txt"], ["/robots.txt"]]);
});

test("a redirect to a forbidden address costs its host only a request for robots.txt", async ({ web, start }) => {
  const shut = web.site("shut.test", { "/robots.txt": closing("/"), "*": html("Private") });
  const forwarders = [
    { "/": movedTo(`${shut.url}/page`) },
    { "*": movedTo(`${shut.url}/page`) },
    { "*": movedTo(`${shut.url}/`) },
    { "*": ({ path }) => movedTo(shut.url + path) },
    { "*": ({ path }) => movedTo(`${shut.url}/old${path}`) },
  ].map((routes, n) => web.site(`forwarder-${n}.test`, routes));
  const results = await (await start()).run(...forwarders.map((site) => jobFor("site", site)));
  expect(results.map(endOf)).toEqual(["robots", "robots-unreachable", "robots", "robots", "robots-unreachable"]);
  expect(new Set(shut.paths())).toEqual(new Set(["/robots.txt"]));
});

test("a redirect to a forbidden path of the same host is not followed", async ({ web, start }) => {
  const site = web.site("inner.test", linkedSite(["/go"], { "/robots.txt": closing("/den"), "/go": movedTo("/den") }));
  const [result] = await (await start()).run(jobFor("site", site));
  expect(pagePaths(site)).toEqual(["/", "/go"]);
  expect(recordOf(result, site, "/go")).toMatchObject({ reason: "robots", finalUrl: `${site.url}/den` });
});
