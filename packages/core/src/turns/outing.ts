import { sameSite } from "../addresses/address.ts";
import type { Wanted } from "../fetching/request.ts";
import type { Outing } from "../fetching/way-out.ts";
import { addressOf, type FetchJob, workingExpiry } from "../jobs/job.ts";
import type { Purpose } from "../ledger/entry.ts";
import { MANNERS, pageCap, pauseFor } from "../planners/manners.ts";
import type { KeptPage } from "../planners/planner.ts";
import type { RobotsReader } from "../robots/cache.ts";
import { MAX_ROBOTS_BYTES } from "../robots/file.ts";
import type { Robots } from "../robots/reading.ts";
import type { Turn } from "./turn.ts";

/** What `browserRetry` calls itself. */
export const BROWSER_USER_AGENT =
  "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/150.0.0.0 Safari/537.36";

const WANTED: Record<Purpose, Wanted> = {
  robots: "file",
  page: "page",
  sitemap: "sitemap",
  llms: "file",
  probe: "nothing",
  picture: "picture",
};

export function robotsReader(job: FetchJob): RobotsReader {
  const { message, bot } = job.spec;
  return { ref: job.row.ref, token: bot.token, use: MANNERS[message.kind].robots, expiresAt: workingExpiry(job) };
}

export function reportsRobots({ job, manners }: Turn): boolean {
  return manners.mayDepart === true && job.spec.bot.policy.robots === "report";
}

/** Once a site has refused the bot's name, the rest of the job reads that site, and no other, as a browser. */
export function goesAsBrowser({ chain, siblings }: Turn): boolean {
  const switched = chain.browser ?? chain.request.browser ?? siblings.some(([, each]) => each.browser);
  return switched && sameSite(addressOf(chain), chain.request.url);
}

/** The turn's request: the chain's own where its origin's robots.txt is known, and else the request for that. */
export function outingFor(
  turn: Turn,
  robots: Robots | undefined,
  earlier: KeptPage | undefined,
  now: number,
): Omit<Outing, "ready"> {
  const { job, chain, manners } = turn;
  const { message, bot } = job.spec;
  const { policy } = bot;
  const address = new URL(addressOf(chain));
  const purpose = robots ? (chain.request.purpose as Purpose) : "robots";
  const url = robots || chain.detour ? address : (URL.parse("/robots.txt", address.href) ?? address);
  const budgetLeftMs = job.row.readBy ? job.row.readBy - now : (job.row.budgetMs ?? Infinity);
  const { detour } = chain;
  const terms = {
    pauseMs: pauseFor(policy, robots?.rules),
    concurrency: policy.concurrency,
    maxPages: pageCap(message, policy),
    maxBytes:
      purpose === "robots" ? MAX_ROBOTS_BYTES : purpose === "picture" ? policy.maxImageBytes : policy.maxPageBytes,
    timeoutMs: Math.max(1, Math.min(policy.timeoutMs - (detour?.spentMs ?? 0), budgetLeftMs)),
  };
  return {
    url,
    token: bot.token,
    visitor: {
      bot: message.bot ?? bot.token,
      userAgent: robots && goesAsBrowser(turn) ? BROWSER_USER_AGENT : bot.userAgent,
      job: job.row.id,
      kind: message.kind,
      url: url.href,
      purpose,
      hop: robots ? chain.hops : detour?.hops,
      terms,
    },
    wanted: WANTED[purpose],
    validators: robots && earlier && validatorsFor(turn, earlier, robots),
    denial: turn.denial,
    robots: detour?.barred ? { origin: url.origin, readAt: now, setback: detour.barred } : robots,
    exempt: !detour && (reportsRobots(turn) || (manners.exempt === true && !chain.abroad)),
    hint: chain.gate,
  };
}

function validatorsFor(
  { planner, view, chain }: Turn,
  earlier: KeptPage,
  robots: Robots,
): Record<string, string> | undefined {
  if (earlier.record.finalUrl !== addressOf(chain) || !planner.mayRecheck?.(view, earlier, robots)) return undefined;
  const { etag, lastModified } = earlier.memo?.recheck ?? {};
  return { ...(etag && { "if-none-match": etag }), ...(lastModified && { "if-modified-since": lastModified }) };
}
