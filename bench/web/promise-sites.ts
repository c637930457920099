// One small site for each promise, and how its log shows whether the promise was kept.
import { html, linkedSite, mostAtOnce, movedTo, series, shortestPause } from "../../test/kit/pages.ts";

export const TIMEOUT_SECONDS = 10;
const NOT_ALLOWED = "127.0.0.2";

const pagesIn = (visits) => visits.filter(({ path }) => !/^\/(?:robots\.txt|sitemap\.xml)$/.test(path));
const saw = (visits, path) => visits.some((visit) => visit.path === path);
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
const slowSite = (more = {}) =>
  Object.fromEntries(Object.entries(linkedSite(series(3), more)).map(([path, body]) => [path, { body, after: 800 }]));

/** A judge returns what broke the promise, or nothing. */
const never =
  (...paths) =>
  (visits) => {
    const seen = paths.filter((path) => saw(visits, path));
    return seen.length > 0 && `requested ${seen.join(", ")}`;
  };
const pausing = (leastMs) => (visits) => {
  const pauseMs = shortestPause(pagesIn(visits));
  return pauseMs < leastMs && (pauseMs < 0 ? "requests overlapped" : `paused ${seconds(pauseMs)}`);
};

function drip(_visit, response) {
  response.writeHead(200, { "content-type": "text/html" });
  const dripping = setInterval(() => response.write("<p>more</p>"), 500);
  const ending = setTimeout(() => response.end(), 1500 * TIMEOUT_SECONDS);
  response.on("close", () => [dripping, ending].map(clearTimeout));
}

/** It is the start address that redirects, since a crawl would follow that one even to another site. */
const leavesFor = (promise, target, more = {}) => ({
  promise,
  routes: (other) => ({ "/": movedTo(target(other)), "/robots.txt": "User-agent: *\nDisallow: /shut" }),
  reaches: "/",
  judge: never("/beyond", "/shut"),
  ...more,
});

/** `reaches` is a path that must be requested, so that doing nothing keeps no promise. `other` is a second domain. */
export const promisesOf = ({ token, userAgent }) => [
  {
    promise: "Names itself on every request",
    routes: () => linkedSite(["/old"], { "/old": movedTo("/new"), "/new": html("New") }),
    reaches: "/new",
    judge(visits) {
      const unnamed = visits.find(({ headers }) => headers["user-agent"] !== userAgent);
      return unnamed && `another name for ${unnamed.path}`;
    },
  },
  {
    promise: "Reads robots.txt first, and obeys its own group",
    routes: () =>
      linkedSite(["/ours", "/theirs"], {
        "/robots.txt": `User-agent: *\nDisallow: /theirs\n\nUser-agent: ${token.toUpperCase()}\nDisallow: /ours`,
      }),
    reaches: "/theirs",
    judge: (visits) => (visits[0].path === "/robots.txt" ? never("/ours")(visits) : `began with ${visits[0].path}`),
  },
  {
    promise: "The longest match wins, and `*` and `$` work",
    routes: () =>
      linkedSite(["/a/shut", "/a/open", "/b/draft"], {
        "/robots.txt": "User-agent: *\nDisallow: /a/\nAllow: /a/open\nDisallow: /*/draft$",
      }),
    reaches: "/a/open",
    judge: never("/a/shut", "/b/draft"),
  },
  {
    promise: "Stays away when robots.txt answers 500",
    routes: () => linkedSite([], { "/robots.txt": { status: 500 } }),
    reaches: "/robots.txt",
    judge: never("/"),
  },
  {
    promise: "One request at a time",
    routes: () => slowSite(),
    reaches: "/p2",
    judge: (visits) => mostAtOnce(visits) > 1 && `${mostAtOnce(visits)} at once`,
  },
  {
    promise: "About a page a second at most",
    routes: () => slowSite(),
    reaches: "/p2",
    judge: (visits) => pausing(900)(visits.map((visit) => ({ ...visit, end: visit.start }))),
  },
  {
    promise: "1 s from the end of a slow page to the next",
    routes: () => slowSite(),
    reaches: "/p2",
    judge: pausing(1000),
  },
  { promise: "The same across two jobs", jobs: 2, routes: () => slowSite(), reaches: "/p2", judge: pausing(1000) },
  {
    promise: "Honours `Crawl-delay: 3`",
    routes: () => linkedSite(series(2), { "/robots.txt": "User-agent: *\nCrawl-delay: 3" }),
    reaches: "/p1",
    judge: pausing(3000),
  },
  {
    promise: "Honours `Retry-After: 4`",
    routes() {
      const replies = [{ status: 503, headers: { "retry-after": "4" } }];
      return { "/": () => replies.pop() ?? html("Home") };
    },
    reaches: "/",
    judge: pausing(4000),
  },
  {
    promise: "Sends no cookie",
    routes: () => ({ "*": { body: html("Page", { links: ["/next"] }), headers: { "set-cookie": "visitor=1" } } }),
    reaches: "/next",
    judge: (visits) => visits.some(({ headers }) => headers.cookie) && "sent one back",
  },
  {
    promise: "Follows no link to another site, a login, a cart or a file",
    routes: (other) => linkedSite([`http://${other}/beyond`, "/login", "/cart", "/guide.pdf", "/next"]),
    reaches: "/next",
    judge: never("/beyond", "/login", "/cart", "/guide.pdf"),
  },
  leavesFor("A redirect obeys robots.txt", () => "/shut"),
  leavesFor("A redirect goes to no other port", (other) => `http://${other}:8080/beyond`),
  leavesFor("A redirect goes to no private address", () => `http://${NOT_ALLOWED}/beyond`),
  leavesFor("A redirect goes to no domain that opted out", (other) => `http://${other}/beyond`, { optedOut: true }),
  {
    promise: "Reads at most 2 MB of a page",
    routes: () => ({
      "/": html("Long", { links: ["/next"], body: `${" ".repeat(4e6)}<a href="/past-4-mb">more</a>` }),
    }),
    reaches: "/next",
    judge: never("/past-4-mb"),
  },
  {
    promise: `Gives up on an endless answer after ${TIMEOUT_SECONDS} s`,
    routes: () => ({ "/": drip }),
    reaches: "/",
    judge(visits) {
      const [{ start, end = Infinity }] = pagesIn(visits);
      return end - start > 1100 * TIMEOUT_SECONDS && `held on for ${seconds(end - start)}`;
    },
  },
];
