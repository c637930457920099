import { domainOf, hostOf, sameSite } from "../addresses/address.ts";
import { isChallenge, isOverloaded, redirectTarget } from "../fetching/answer.ts";
import type { Answer } from "../fetching/request.ts";
import { addressOf, type Chain, type Detour } from "../jobs/job.ts";
import { refused, type Setback } from "../results/setback.ts";
import { CHALLENGE, noRobots, type RobotsReading, readRobots, robotsRefusal } from "../robots/reading.ts";
import { goesAsBrowser, reportsRobots } from "./outing.ts";
import type { Turn } from "./turn.ts";

/*
 * What a reply means for its chain. A redirect is never followed in place:
 * it is the chain's next turn, which passes every check again.
 */

/** The chain goes on, or has come to its end. */
export type Step = { next: Chain } | { end: Answer | Setback; finalUrl: string; stopped?: true };

const tooMany = (limit: number): Setback =>
  refused("too-many-redirects", `The address redirects more than ${limit} times.`);

export function afterReply(turn: Turn, chain: Chain, reply: Answer | Setback, mayWait: boolean): Step {
  const { job, manners } = turn;
  const { policy } = job.spec.bot;
  const finalUrl = addressOf(chain);
  if (reply.outcome === "fetched") {
    const { status } = reply;
    if (isChallenge(reply)) return { end: { ...CHALLENGE, status }, finalUrl };
    const target = redirectTarget(reply, finalUrl);
    if (target) return afterRedirect(turn, chain, reply, target);
    const mayChangeName = manners.mayDepart && policy.browserRetry && sameSite(finalUrl, chain.request.url);
    if ((status === 403 || status === 406) && mayChangeName && !goesAsBrowser(turn))
      return { next: { ...chain, browser: true } };
  }
  const passing = isOverloaded(reply.status) || (reply.outcome === "failed" && reply.reason === "network");
  const retries = chain.retries ?? 0;
  const retry = passing && mayWait && chain.request.purpose === "page" && retries < manners.retries;
  return retry ? { next: { ...chain, retries: retries + 1 } } : { end: reply, finalUrl };
}

function afterRedirect({ job, planner, view, manners }: Turn, chain: Chain, reply: Answer, target: URL): Step {
  const { maxRedirects } = job.spec.bot.policy;
  const { request, hops = 0 } = chain;
  const finalUrl = target.href;
  const verdict = planner.follow?.(view, request, target);
  if (verdict === "stop") return { end: reply, finalUrl, stopped: true };
  if (verdict || hops >= maxRedirects)
    return { end: { ...(verdict ?? tooMany(maxRedirects)), status: reply.status }, finalUrl };
  const onSite = !chain.abroad && target.protocol.startsWith("http") && !target.port && sameSite(finalUrl, request.url);
  return {
    next: {
      ...movedTo(chain, target),
      url: finalUrl,
      hops: hops + 1,
      siteOrigin: onSite && manners.robots === "whole" ? target.origin : chain.siteOrigin,
      abroad: chain.abroad || domainOf(target.hostname) !== domainOf(hostOf(request.url)) || undefined,
    },
  };
}

/** What is known of one domain's gate says nothing of another's. */
function movedTo(chain: Chain, target: URL): Chain {
  return domainOf(target.hostname) === domainOf(hostOf(addressOf(chain))) ? chain : { ...chain, gate: undefined };
}

export interface RobotsStep {
  next: Chain;
  /** Rules found after a redirect hold for the origin first asked (RFC 9309, 2.3.1.2), and for any other on the way. */
  learnt?: { origins: string[]; reading: RobotsReading };
}

export function afterRobots(turn: Turn, chain: Chain, url: URL, reply: Answer | Setback, tookMs: number): RobotsStep {
  const { token, policy } = turn.job.spec.bot;
  const { hops = 0, spentMs = 0, origins: before = [], held }: Partial<Detour> = chain.detour ?? {};
  // A detour's own refusal, such as an opt-out, is not that origin's robots.txt speaking.
  const speaks = isAt(url, "/robots.txt") && (hops === 0 || reply.outcome === "fetched");
  const origins = speaks ? [...new Set([...before, url.origin])] : before;
  const onTo = (target: URL, more: Partial<Detour>): Chain => ({
    ...movedTo(chain, target),
    detour: { url: target.href, hops: hops + 1, origins, spentMs: spentMs + tookMs, ...more },
  });

  const target = reply.outcome === "fetched" && !isChallenge(reply) ? redirectTarget(reply, url.href) : undefined;
  // Sites send unknown addresses to their home page, which is no robots.txt.
  const absent = target && isAt(target, "/");
  if (target && !absent && hops < policy.maxRedirects) {
    if (held || !needsOwnRules(turn, url, target, origins)) return { next: onTo(target, { held }) };
    return { next: onTo(new URL("/robots.txt", target), { held: { url: target.href, hops: hops + 1, origins } }) };
  }

  const reading = absent ? noRobots(token) : readRobots(target ? tooMany(policy.maxRedirects) : reply, token);
  if (held) {
    const resumed = new URL(held.url);
    return {
      next: onTo(resumed, { ...held, barred: robotsRefusal(reading, resumed, reportsRobots(turn)) }),
      learnt: { origins: origins.filter((origin) => !held.origins.includes(origin)), reading },
    };
  }
  const back = movedTo(chain, new URL(chain.url ?? chain.request.url));
  return { next: { ...back, detour: undefined }, learnt: { origins, reading } };
}

/** A domain that forwards every address sends robots.txt to a page of another host, which has its own say. */
function needsOwnRules(turn: Turn, from: URL, target: URL, origins: string[]): boolean {
  if (!target.protocol.startsWith("http") || isAt(target, "/robots.txt")) return false;
  // That host's file has just been read, and cannot stop this bot.
  if (reportsRobots(turn) && from.origin === target.origin) return false;
  return !origins.some((origin) => hostOf(origin) === target.hostname);
}

function isAt({ pathname, search }: URL, path: string): boolean {
  return pathname === path && !search;
}
