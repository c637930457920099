// Whatever the guard passes, the fixture's socket goes to loopback. `web.dialled` is what it would have been given.
import { expect } from "vitest";
import { test } from "../kit/fixtures.ts";
import { PUBLIC } from "../kit/network.ts";
import { endOf, html, jobFor, jsonLd, linkedSite, movedTo, pagePaths, png, series } from "../kit/pages.ts";

const INSIDE = "127.0.0.9";
const deny = ({ services }, domain) => services.denylist.add([{ domain }]);
const KINDS = ["site", "competitor", "product", "access", "audit", "verify"];

test("only http and https are used, on their default ports", async ({ web, start }) => {
  const site = web.site("doors.test", {
    "/port": movedTo("http://doors.test:8080/"),
    "/scheme": movedTo("ftp://doors.test/"),
    "/plain": html("Plain"),
  });
  const urls = ["http://doors.test:8080/", "doors.test:80/", "ftp://doors.test/", "mailto:us@doors.test"];
  const [result] = await (await start()).run({
    kind: "cited",
    urls: [...urls, `${site.url}/port`, `${site.url}/scheme`, "http://doors.test:80/plain"],
  });
  expect(result.pages.map(endOf)).toEqual(["port", "port", "scheme", "scheme", "port", "scheme", 200]);
  expect(web.log.map(({ path }) => path).sort()).toEqual(["/plain", "/port", "/robots.txt", "/scheme"]);
});

test("every kind refuses an address that it may not fetch, and keeps a record of it", async ({ web, start }) => {
  web.site("intranet.test", {}, { resolve: () => [INSIDE] });
  const { run } = await start();
  for (const [url, status, reason] of [
    ["ftp://files.test/", "refused", "scheme"],
    ["tel:5550100", "refused", "scheme"],
    ["http://files.test:81/", "refused", "port"],
    ["http://intranet.test/", "refused", "private-address"],
    ["http://nobody.test/", "failed", "dns"],
  ]) {
    for (const result of await run(...KINDS.map((kind) => ({ kind, url })))) {
      expect(result, result.kind).toMatchObject({ status, reason, message: expect.any(String) });
      expect(result.pages[0]).toMatchObject({ url, outcome: status, reason });
    }
  }
  expect(web.dialled).toEqual([]);
});

test("a private address gets no socket, however it is written or reached", async ({ web, start }) => {
  const inside = web.site("inside.test", {}, { resolve: () => [INSIDE, "::1"] });
  const spellings = [INSIDE, "127.9", "2130706441", "0x7f000009", "0177.0.0.011", `[::ffff:${INSIDE}]`, "[::1]"];
  const hop = web.site("hop.test", { "/": movedTo(inside.url) });
  const rules = web.site("rules.test", { "/robots.txt": movedTo(`${inside.url}/robots.txt`) });
  const urls = [...spellings.map((host) => `http://${host}/${host.length}`), inside.url, hop.url, rules.url];
  const results = await (await start()).run(...urls.map((url) => ({ kind: "site", url })));
  expect(results.map(endOf)).toEqual(urls.map(() => "private-address"));
  expect(web.dialled).toEqual([PUBLIC, PUBLIC, PUBLIC]);
});

test("the address that was checked is the one that the socket gets, even if the name's answer changes", async ({
  web,
  start,
}) => {
  const answers = [[PUBLIC], [INSIDE, PUBLIC]];
  const site = web.site("shifty.test", linkedSite(["/a"]), { resolve: () => answers.shift() ?? [INSIDE] });
  const [result] = await (await start()).run(jobFor("site", site));
  expect(result.pages.map(endOf)).toEqual([200, "private-address"]);
  expect(web.dialled).toEqual([PUBLIC, PUBLIC]);
});

test("loopback is refused unless the config allows it, which no message can do", async ({ web, start }) => {
  const site = web.site("staging.test", linkedSite([]));
  const { run } = await start({ network: undefined });
  const results = await run(jobFor("site", site), jobFor("site", site, { network: { allow: ["127.0.0.0/8"] } }));
  expect(results.map(endOf)).toEqual(["private-address", "invalid"]);
  expect(web.dialled).toEqual([]);
});

test("the denylist outranks every job and every policy", async ({ web, start }) => {
  const site = web.site("shop.quiet.test", linkedSite([]));
  const app = await start();
  await deny(app, "quiet.test");
  const [cited, ...results] = await app.run(
    { kind: "cited", urls: [site.url] },
    ...KINDS.map((kind) => jobFor(kind, site)),
    jobFor("product", site, { bot: "importer" }),
    jobFor("audit", site, { bot: "auditor" }),
  );
  expect([...cited.pages, ...results].map(endOf)).toEqual(Array(9).fill("opted-out"));
  expect(web.dialled).toEqual([]);
});

test("no redirect, robots.txt or picture leads to a domain that opted out", async ({ web, start }) => {
  const quiet = web.site("quiet.test", { "*": png(900, 900) });
  const head = jsonLd({ "@type": "Product", name: "Lamp", image: `${quiet.url}/lamp.png` });
  const sites = [
    { "/": movedTo(`${quiet.url}/lamp`) },
    { "/robots.txt": movedTo(`${quiet.url}/robots.txt`) },
    { "/robots.txt": movedTo(`${quiet.url}/lamp`) },
    { "/": html("Lamp", { head }) },
  ].map((routes, n) => web.site(`unquiet-${n}.test`, routes));
  const app = await start();
  await deny(app, quiet.host);
  const results = await app.run(...sites.map((site) => jobFor("product", site)));
  expect(results.map(endOf)).toEqual(["opted-out", "robots-unreachable", "robots-unreachable", "done"]);
  expect(results[3].product.pictures).toMatchObject([{ reason: "opted-out" }]);
  expect(quiet.paths()).toEqual([]);
});

test("an opt-out holds from the next request of a job that is under way", async ({ web, start }) => {
  const app = await start();
  const optingOut = async ({ host }) => {
    await deny(app, host);
    return html("Goodbye");
  };
  const crawled = web.site("crawled.test", linkedSite(series(5), { "/p1": optingOut }));
  const audited = web.site("audited.test", linkedSite(["/about"], { "/about": optingOut }));
  const [crawl, audit] = await app.run(jobFor("site", crawled), jobFor("audit", audited, { bot: "auditor" }));
  expect([crawled.paths().at(-1), audited.paths().at(-1)]).toEqual(["/p1", "/about"]);
  expect(crawl).toMatchObject({ status: "done", stoppedBy: "opted-out" });
  expect(audit).toMatchObject({ status: "refused", reason: "opted-out" });
});

test("a host in Unicode, punycode, capitals or with a final dot has one robots.txt and one opt-out", async ({
  web,
  start,
}) => {
  const site = web.site("xn--caf-dma.test", { "*": html("Café"), "/robots.txt": "" });
  const hosts = ["café.test", "xn--caf-dma.test", "CAFÉ.TEST", "café.test."];
  const message = { kind: "cited", urls: hosts.map((host, n) => `http://${host}/${n}`) };
  const app = await start();
  await app.run(message);
  await deny(app, site.host);
  const [later] = await app.run(message);
  expect(site.paths().sort()).toEqual(["/0", "/1", "/2", "/3", "/robots.txt"]);
  expect(later.pages.map(endOf)).toEqual(Array(4).fill("opted-out"));
});

test("a bot fetches only for the kinds of job that its policy lists", async ({ web, start }) => {
  const site = web.site("idle.test", linkedSite([]));
  const results = await (await start()).run(
    jobFor("site", site, { bot: "importer" }),
    jobFor("product", site, { bot: "auditor" }),
    jobFor("track", site),
  );
  expect(results.map(endOf)).toEqual(["invalid", "invalid", "done"]);
  expect(pagePaths(site)).toEqual([]);
});
