import { isIP } from "node:net";
import { mayConnect } from "../addresses/public-address.ts";
import { isoTime } from "../clock.ts";
import type { Bot } from "../config/config.ts";
import type { FetchKind } from "../config/kinds.ts";
import { optOutRefusal, schemeOrPortRefusal } from "../fetching/way-out.ts";
import type { JobRow } from "../jobs/job.ts";
import { pauseOf } from "../jobs/pause.ts";
import { ledgerOf, tokenOf } from "../ledger/visits.ts";
import { skipReason } from "../planners/crawl/scope.ts";
import { MANNERS, pauseFor } from "../planners/manners.ts";
import { skipRefusal } from "../planners/report/verify.ts";
import type { Setback } from "../results/setback.ts";
import { findRobots } from "../robots/cache.ts";
import { type Robots, robotsRefusal } from "../robots/reading.ts";
import { judge } from "../robots/rules.ts";
import type { Services } from "../services.ts";
import { keys } from "../storage/keys.ts";

/** `later` is checked only as the request is made, and nearly always passes. `note` decides nothing. */
export interface Check {
  check: "policy" | "denylist" | "address" | "robots" | "links" | "pace" | "service";
  outcome: "passes" | "stops" | "unknown" | "later" | "note";
  reason?: string;
  message: string;
}

export interface Explanation {
  url: string;
  kind: FetchKind;
  fetches: "yes" | "no" | "unknown";
  checks: Check[];
}

interface Question {
  url: URL;
  bot: Bot;
  kind: FetchKind;
}

const LOOKS = { file: "a file", account: "a login, account or cart page", trap: "an endless series of pages" };

const stops = (check: Check["check"], { reason, message }: Setback): Check => ({
  check,
  outcome: "stops",
  reason,
  message,
});

/** Whether a job that names this address would request it, by what is known now. Nothing is sent or looked up. */
export async function explainAddress(services: Services, question: Question): Promise<Explanation> {
  const { url, bot, kind } = question;
  const [[denial], paused] = await Promise.all([services.denylist.covering(url.hostname), pauseOf(services)]);
  const optOut = optOutRefusal(denial?.domain);
  const address = addressCheck(url, services.config.network.allow);
  const checks: Check[] = [
    policyCheck(question),
    optOut
      ? stops("denylist", optOut)
      : { check: "denylist", outcome: "passes", message: "No entry covers this host." },
    address,
  ];
  if (address.outcome !== "stops") {
    const robots = await storedRobots(services, url, bot);
    checks.push(robotsCheck(question, robots), ...linkNote(question), paceNote(bot, robots));
  }
  if (paused) checks.push({ check: "service", outcome: "note", message: "All requests wait: the service is paused." });
  const any = (outcome: Check["outcome"]): boolean => checks.some((each) => each.outcome === outcome);
  return { url: url.href, kind, fetches: any("stops") ? "no" : any("unknown") ? "unknown" : "yes", checks };
}

function policyCheck({ url, bot: { policy }, kind }: Question): Check {
  const check = "policy";
  if (!policy.jobs.includes(kind)) {
    return { check, outcome: "stops", message: `The bot takes no ${kind} jobs, only ${policy.jobs.join(", ")}.` };
  }
  const path = url.pathname + url.search;
  const isFront = ["/", "/robots.txt", "/llms.txt"].includes(path);
  if (kind === "access" && !isFront) {
    return { check, outcome: "stops", message: "An access job requests only /, /robots.txt and /llms.txt." };
  }
  const skipped = kind === "verify" || (kind === "audit" && !isFront && path !== "/sitemap.xml");
  const refusal = skipped ? skipRefusal(url) : undefined;
  if (refusal) return stops(check, refusal);
  return kind === "audit" && skipped
    ? {
        check,
        outcome: "unknown",
        message: "An audit starts at the home page, and chooses its few other pages itself.",
      }
    : { check, outcome: "passes", message: `The bot takes ${kind} jobs.` };
}

function addressCheck(url: URL, allow: string[]): Check {
  const check = "address";
  const refusal = schemeOrPortRefusal(url);
  if (refusal) return stops(check, refusal);
  const host = url.hostname.replace(/^\[|\]$/g, "");
  // RFC 6761, 6.3: these names are loopback with no look-up.
  const ip = /(?:^|\.)localhost$/.test(host) ? "127.0.0.1" : host;
  if (!isIP(ip)) return { check, outcome: "later", message: `${host} must be at a public address when it is asked.` };
  return mayConnect(ip, allow)
    ? { check, outcome: "passes", message: `${host} is public, or in network.allow.` }
    : { check, outcome: "stops", reason: "private-address", message: `${host} is not at a public address.` };
}

/** The shared copy, or else that of the job which the ledger shows to have asked last. */
async function storedRobots(services: Services, url: URL, { token }: Bot): Promise<Robots | undefined> {
  const { table } = services;
  const asked = (await ledgerOf(table, url.hostname)).findLast(
    (entry) => entry.end && tokenOf(entry) === token.toLowerCase() && entry.url === `${url.origin}/robots.txt`,
  );
  const ref = (asked && (await table.get<JobRow>(keys.job(asked.job)))?.ref) ?? "none";
  const reader = { ref, token, expiresAt: 0 };
  return (
    (await findRobots(services, { ...reader, use: "recent" }, url.origin)) ??
    findRobots(services, { ...reader, use: "own" }, url.origin)
  );
}

function robotsCheck({ url, bot, kind }: Question, robots: Robots | undefined): Check {
  const check = "robots";
  const { exempt, mayDepart } = MANNERS[kind];
  const goesOn = exempt || (mayDepart && bot.policy.robots === "report");
  const asRead = robots ? ` (as read at ${isoTime(robots.readAt)})` : "";
  const refusal = robots && robotsRefusal(robots, url, goesOn);
  if (refusal) return stops(check, { ...refusal, message: refusal.message + asRead });
  if (goesOn) return { check, outcome: "passes", message: `For ${kind}, robots.txt is reported on and stops nothing.` };
  if (!robots?.rules) {
    const message = `No copy of ${url.origin}/robots.txt from the last day is stored. A job reads it first, and obeys it.`;
    return { check, outcome: "unknown", message };
  }
  const { line, rule } = judge(robots.rules, url);
  return {
    check,
    outcome: "passes",
    message: `${line ? `Line ${line} says "${rule}".` : "No rule forbids it."}${asRead}`,
  };
}

function linkNote({ url, kind }: Question): Check[] {
  if (!MANNERS[kind].crawls) return [];
  const reason = skipReason(url, { kind: "competitor", id: "", tenant: "", url: url.href });
  const looks = LOOKS[reason as keyof typeof LOOKS];
  const message = `It looks like ${looks}, so a crawl follows no link to it: only a message can name it.`;
  return looks ? [{ check: "links", outcome: "note", reason, message }] : [];
}

function paceNote({ policy }: Bot, robots: Robots | undefined): Check {
  const asked = robots?.rules?.crawlDelayMs;
  const pauseMs = pauseFor(policy, robots?.rules);
  const pace =
    pauseMs > 0 ? `One request at a time, ${pauseMs / 1000} s apart` : `${policy.concurrency} at once, with no pause`;
  return {
    check: "pace",
    outcome: "note",
    message: `${pace}${asked ? `; the Crawl-delay is ${asked / 1000} s` : ""}.`,
  };
}
