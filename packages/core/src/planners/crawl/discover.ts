import { resolveAddress } from "../../addresses/address.ts";
import { cleanLink, pageKey } from "../../addresses/link.ts";
import type { Robots } from "../../robots/reading.ts";
import type { Visit } from "../planner.ts";
import type { Entry, Frontier } from "./frontier.ts";
import type { CrawlReading } from "./read.ts";
import { type CrawlMessage, isForbidden, isOnSite, type SkipReason, skipReason } from "./scope.ts";
import type { CrawlState } from "./state.ts";

/** This many sitemaps are read before any link. Later ones take turns with the pages. */
const FIRST_SITEMAPS = 4;
const MAIN_SITEMAP = /page|pagina|main|static/i;
const MINOR_SITEMAP = /tag|categor|author|archive|attachment|image|video|media/i;

/** One turn's working copy of a crawl. */
export interface Crawl {
  message: CrawlMessage;
  state: CrawlState;
  frontier: Frontier;
  cap: number;
}

function whySkip(
  { message, state }: Crawl,
  url: URL,
  depth: number,
  robots: Robots | undefined,
): SkipReason | undefined {
  if (!isOnSite(url, state.sites)) return "off-site";
  if (depth > (message.maxDepth ?? Infinity)) return "depth";
  return skipReason(url, message) ?? (isForbidden(url, robots) ? "robots" : undefined);
}

/** Adds a page's or a sitemap's links to the frontier, counts those that it skips, and returns those added. */
export function discoverLinks(crawl: Crawl, { request, visit, links, base, unfollowed }: CrawlReading): string[] {
  const { state, frontier, cap } = crawl;
  const count = (reason: SkipReason, times = 1): void => {
    state.skipped[reason] = (state.skipped[reason] ?? 0) + times;
  };
  if (unfollowed) count("nofollow", unfollowed);
  const depth = state.depth + 1;
  const met = new Set<string>();
  const fresh: string[] = [];
  for (const href of links) {
    const url = cleanLink(href, base);
    if (!url?.protocol.startsWith("http")) continue;
    const key = pageKey(url.href);
    if (frontier.has(key) || met.has(key)) continue;
    met.add(key);
    const reason = whySkip(crawl, url, depth, visit.robots);
    if (reason) count(reason);
    else fresh.push(url.href);
  }
  // Twice what is left, since some will turn out to be refused or to be the target of a redirect.
  const room = 2 * (cap - state.requested) + 10;
  return frontier.admit(fresh, request.purpose === "sitemap" ? "listed" : "link", depth, room);
}

/** Adds the sitemaps that may be read, and returns how many the crawl then knows. */
export function discoverSitemaps(
  { message, state, frontier, cap }: Crawl,
  named: string[],
  { robots, finalUrl }: Visit,
): number {
  if (message.maxDepth === 0) return 0;
  const worth = (address: string): number => Number(MAIN_SITEMAP.test(address)) - Number(MINOR_SITEMAP.test(address));
  const urls = named.flatMap((address) => resolveAddress(address, finalUrl) ?? []);
  let count = frontier.count("sitemap");
  for (const url of urls.sort((a, b) => worth(b.pathname) - worth(a.pathname))) {
    if (count >= 10 + cap / 25) break;
    if (!isOnSite(url, state.sites) || isForbidden(url, robots) || frontier.has(pageKey(url.href))) continue;
    frontier.add([url.href, "sitemap", 0, count < FIRST_SITEMAPS ? 0 : count]);
    count++;
  }
  return count;
}

/** Once the links run out, the last crawl's other pages are tried: that is how a removed one is noticed. */
export function recallEarlier(crawl: Crawl, robots: Robots | undefined): void {
  for (const [key, [url, , depth]] of crawl.frontier.earlier) {
    const entry: Entry = [url, "link", depth, depth];
    if (!crawl.frontier.has(key) && !whySkip(crawl, new URL(url), depth, robots)) crawl.frontier.add(entry);
  }
}
