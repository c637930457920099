import { DAY } from "../clock.ts";
import { type Bot, type Config, checkConfig, chooseBot, type Policy } from "../config/config.ts";
import { FETCH_KINDS, type FetchKind } from "../config/kinds.ts";
import { workingExpiry } from "../jobs/job.ts";
import { type Message, messageSchema } from "../messages/message.ts";
import { MANNERS, type Manners, pageCap } from "../planners/manners.ts";

const USUAL_POLICY: Policy = chooseBot(checkConfig({}), undefined)[1].policy;

export const MAX_PICTURES = Number(
  messageSchema.options.flatMap(({ shape }) => ("maxPictures" in shape ? shape.maxPictures.unwrap().maxValue : []))[0],
);

const LIMITS = ["maxRedirects", "timeoutMs", "maxPageBytes", "maxImageBytes", "maxAuditsPerHour"] as const;
type Limit = (typeof LIMITS)[number];

/** A setting that asks more of a site than the default policy does, and that this bot's kinds can use. */
export type Departure =
  | { of: "robots" | "browserRetry" | "crawlDelayIgnored" }
  | { of: Limit | "delayMs" | "maxCrawlDelayMs" | "concurrency"; value: number; usual: number }
  | { of: "maxPages"; kind: FetchKind; value: number; usual: number };

/** All that the bot page states, taken from the config and from the constants that the engine runs on. */
export interface Facts extends Bot {
  kinds: FetchKind[];
  /** Whether the bot takes a kind with these manners. */
  takes(wanted: (manners: Manners) => unknown): boolean;
  capOf(kind: FetchKind): number;
  usesModel: boolean;
  retentionDays?: number;
  /** The longest that a job's working rows last, from its start. */
  workingDays: number;
  departures: Departure[];
}

export function factsOf(config: Config, bot: Bot): Facts {
  const kinds = FETCH_KINDS.filter((kind) => bot.policy.jobs.includes(kind));
  const workingSeconds = kinds.map((kind) =>
    workingExpiry({ row: { createdAt: 0 }, spec: { message: { kind } as Message } }),
  );
  return {
    ...bot,
    kinds,
    takes: (wanted) => kinds.some((kind) => wanted(MANNERS[kind])),
    capOf: (kind) => pageCap({ kind }, bot.policy),
    usesModel: config.model !== undefined && kinds.includes("audit"),
    retentionDays: config.retentionDays,
    workingDays: Math.ceil((Math.max(...workingSeconds) * 1000) / DAY),
    departures: departuresOf(bot.policy),
  };
}

export function departuresOf(policy: Policy): Departure[] {
  const { jobs, robots, browserRetry, delayMs, maxCrawlDelayMs, concurrency } = policy;
  const mayDepart = jobs.some((kind) => MANNERS[kind].mayDepart);
  const applies: Partial<Record<Limit, boolean>> = {
    maxImageBytes: jobs.includes("product"),
    maxAuditsPerHour: jobs.includes("audit"),
  };
  const setting = (of: Limit | "delayMs" | "maxCrawlDelayMs" | "concurrency"): Departure => ({
    of,
    value: policy[of],
    usual: USUAL_POLICY[of],
  });
  const all: (Departure | false)[] = [
    mayDepart && robots === "report" && { of: "robots" },
    maxCrawlDelayMs === 0 && { of: "crawlDelayIgnored" },
    maxCrawlDelayMs > 0 && maxCrawlDelayMs < USUAL_POLICY.maxCrawlDelayMs && setting("maxCrawlDelayMs"),
    mayDepart && browserRetry && { of: "browserRetry" },
    delayMs < USUAL_POLICY.delayMs && setting("delayMs"),
    concurrency > USUAL_POLICY.concurrency && setting("concurrency"),
    ...LIMITS.map((of) => applies[of] !== false && policy[of] > USUAL_POLICY[of] && setting(of)),
    ...[...new Set(jobs)].map((kind): Departure | false => {
      const [value, usual] = [pageCap({ kind }, policy), pageCap({ kind }, USUAL_POLICY)];
      return value > usual && { of: "maxPages", kind, value, usual };
    }),
  ];
  return all.filter((departure) => departure !== false);
}
