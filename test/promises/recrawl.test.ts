import { expect } from "vitest";
import { test } from "../kit/fixtures.ts";
import { endOf, html, jobFor, linkedSite, movedTo, pagePaths, recordOf } from "../kit/pages.ts";

const MARCH = "Sun, 01 Mar 2026 08:00:00 GMT";
const changes = ({ pages }) => Object.fromEntries(pages.map(({ url, change }) => [new URL(url).pathname, change]));

/** A page that answers 304 to a visitor who has this version. */
function versioned(body, [given, asked, value] = ["etag", "if-none-match", 'W/"1"']) {
  return ({ headers }) => (headers[asked] === value ? { status: 304 } : { body, headers: { [given]: value } });
}

test("a second crawl says which pages are new, changed, unchanged and removed", async ({ web, start }) => {
  const site = web.site("living.test", linkedSite(["/same", "/edited", "/dropped", "/orphan", "/ill"]));
  const { run } = await start();
  await run(jobFor("site", site));
  Object.assign(site.routes, {
    "/": html("Home", { links: ["/same", "/edited", "/dropped", "/ill", "/added", "/typo"] }),
    "/same": html("Page /same", { head: "<script>const nonce = 2</script>" }),
    "/edited": html("Page /edited", { body: "<p>Now with a paragraph.</p>" }),
    "/dropped": { status: 410 },
    "/orphan": { status: 404 },
    "/ill": { status: 500 },
    "/added": html("Added"),
  });
  const [second] = await run(jobFor("site", site));
  expect(changes(second)).toMatchObject({
    "/same": "unchanged",
    "/edited": "changed",
    "/dropped": "removed",
    "/orphan": "removed",
    "/added": "new",
    "/ill": undefined,
    "/typo": undefined,
  });
});

test("after a 304 the stored record is carried over, and the pages behind it are still visited", async ({
  web,
  start,
}) => {
  const site = web.site("steady.test", {
    "/": versioned(html("Home", { links: ["/hall"], body: "<p>Welcome in.</p>" })),
    "/hall": movedTo("/hall/"),
    "/hall/": versioned(html("Hall", { links: ["room"] }), ["last-modified", "if-modified-since", MARCH]),
    "/hall/room": html("Room"),
  });
  const { run } = await start();
  const [first] = await run(jobFor("site", site));
  for (const title of ["Room, repainted", "Room, refurnished"]) {
    site.routes["/hall/room"] = html(title);
    web.log.length = 0;
    const [later] = await run(jobFor("site", site));
    expect(site.visits().flatMap(({ path, status }) => (status === 304 ? [path] : []))).toEqual(["/", "/hall/"]);
    expect(later.pages.slice(0, 2)).toEqual(first.pages.slice(0, 2).map((page) => ({ ...page, change: "unchanged" })));
    expect(later.pages[2]).toMatchObject({ title, change: "changed" });
  }
});

test("a 304 hides no page that a wider crawl or a new robots.txt lets in", async ({ web, start }) => {
  const site = web.site("widening.test", {
    ...linkedSite(["/a", "/b"], { "/robots.txt": "User-agent: *\nDisallow: /b" }),
    "/": versioned(html("Home", { links: ["/a", "/b"] })),
  });
  const { run } = await start();
  await run(jobFor("site", site, { exclude: ["/a"] }));
  await run(jobFor("site", site));
  site.routes["/robots.txt"] = "";
  await run(jobFor("site", site));
  expect(pagePaths(site)).toEqual(["/", "/", "/a", "/", "/a", "/b"]);
});

test("a page of the last crawl is left alone once robots.txt forbids it", async ({ web, start }) => {
  const site = web.site("narrowing.test", linkedSite(["/a"], { "/": versioned(html("Home", { links: ["/a"] })) }));
  const { run } = await start();
  await run(jobFor("site", site));
  site.routes["/robots.txt"] = "User-agent: *\nDisallow: /a";
  await run(jobFor("site", site));
  expect(pagePaths(site)).toEqual(["/", "/a", "/"]);
});

test("a page first cited with tracking parameters is the same page without them", async ({ web, start }) => {
  const site = web.site("tagged.test", linkedSite(["/a"], { "/a?utm_source=chat": html("Page /a") }));
  const { run } = await start();
  await run(jobFor("site", site, { startUrls: [`${site.url}/a?utm_source=chat`] }));
  const [second] = await run(jobFor("site", site));
  expect(recordOf(second, site, "/a").change).toBe("unchanged");
  expect(second.pages).toHaveLength(2);
});

test("a customer's manual crawl of a competitor runs at most once a day", async ({ web, start }) => {
  const site = web.site("watched.test", { "/": { status: 500 } });
  const www = web.site("www.watched.test", linkedSite([]));
  const { run } = await start();
  const [inVain] = await run(jobFor("competitor", site));
  site.routes["/"] = html("Back");
  const [first] = await run(jobFor("competitor", site));
  const [again, stranger] = await run(jobFor("competitor", www), jobFor("competitor", site, { tenant: "bob" }));
  expect([inVain, first, again, stranger].map(endOf)).toEqual(["http-error", "done", "too-soon", "done"]);
  expect(Date.parse(again.retryAt)).toBeGreaterThanOrEqual(Date.parse(first.startedAt) + 86_400_000);
  expect(www.paths()).toEqual([]);
});

test("a page is not new because the link to it no longer goes through a redirect", async ({ web, start }) => {
  const moved = { status: 301, headers: { location: "/new" } };
  const site = web.site("mended.test", { "/": html("Home", { links: ["/old"] }), "/old": moved, "/new": html("Page") });
  const app = await start();
  await app.run({ kind: "site", url: site.url });
  site.routes["/"] = html("Home", { links: ["/new"] });
  const [{ pages }] = await app.run({ kind: "site", url: site.url });
  expect(pages.slice(1)).toMatchObject([{ url: `${site.url}/new`, change: "unchanged" }]);
});
