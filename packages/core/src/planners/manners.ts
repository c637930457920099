import { DAY, HOUR, MINUTE } from "../clock.ts";
import type { Policy } from "../config/config.ts";
import type { FetchKind } from "../config/kinds.ts";
import type { RobotsUse } from "../robots/cache.ts";

/** How the engine treats a kind's requests, whichever bot sends them. */
export interface Manners {
  /** From the job's start to when it ends with what it has. */
  lifetimeMs: number;
  /** The longest that it waits for a site's rest to end, beyond the bot's own pause. */
  maxWaitMs: number;
  robots: RobotsUse;
  /** Further tries after a 429, a 503 or a broken connection. */
  retries: number;
  /** An interrupted request is not sent again. */
  once?: true;
  /** The next request is nearly always to the same domain. */
  crawls?: true;
  /** The policy's `robots` and `browserRetry` switches apply. */
  mayDepart?: true;
  /** Its addresses are requested whatever robots.txt says, until a redirect leaves the domain. */
  exempt?: true;
}

const CRAWL: Manners = { lifetimeMs: 3 * DAY, maxWaitMs: 5 * MINUTE, robots: "own", retries: 2, crawls: true };
const ON_DEMAND = { lifetimeMs: HOUR, maxWaitMs: 15_000, retries: 0 };

export const MANNERS: Record<FetchKind, Manners> = {
  site: CRAWL,
  competitor: CRAWL,
  cited: { ...ON_DEMAND, lifetimeMs: DAY, robots: "recent" },
  product: { ...ON_DEMAND, lifetimeMs: 2 * MINUTE, robots: "recent", once: true },
  access: { ...ON_DEMAND, robots: "whole", exempt: true },
  audit: { ...ON_DEMAND, robots: "whole", mayDepart: true },
  verify: { ...ON_DEMAND, robots: "whole", mayDepart: true },
};

export const PRODUCT_BUDGET_MS = 30_000;
export const AUDIT = { pages: 10, chosenPages: 4, firstReadingMs: 60_000, secondReadingMs: 30_000 };

/** The most page addresses that a job may request. robots.txt, redirects, pictures and a crawl's sitemaps are apart. */
export function pageCap({ kind, maxPages = Infinity }: { kind: FetchKind; maxPages?: number }, policy: Policy): number {
  return Math.min(maxPages, { ...policy.maxPages, product: 1, verify: 1, access: 2, audit: AUDIT.pages }[kind]);
}

/** The bot's own pause, or the site's `Crawl-delay` up to the bot's cap on it. */
export function pauseFor({ delayMs, maxCrawlDelayMs }: Policy, rules: { crawlDelayMs?: number } | undefined): number {
  return Math.max(delayMs, Math.min(rules?.crawlDelayMs ?? 0, maxCrawlDelayMs));
}
