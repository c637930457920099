import { isSuccess } from "../fetching/request.ts";
import { addressOf, type Chain } from "../jobs/job.ts";
import { endChain, type Work } from "../jobs/progress.ts";
import type { Digest, Visit } from "../planners/planner.ts";
import { failed } from "../results/setback.ts";
import { findRobots } from "../robots/cache.ts";
import type { Services } from "../services.ts";
import type { Step } from "./next-step.ts";
import { goesAsBrowser, robotsReader } from "./outing.ts";
import type { Turn } from "./turn.ts";

type End = Extract<Step, { end: unknown }> & Pick<Visit, "robots" | "earlier" | "overdue">;

/** Hands a chain's end to its planner, and commits what that keeps. Whatever the site sent, there is a record. */
export async function conclude(
  services: Services,
  turn: Turn,
  chain: Chain,
  { end, ...about }: End,
  work: Work,
): Promise<void> {
  const { job, planner, view, index } = turn;
  const { request } = chain;
  const siteOrigin = chain.siteOrigin ?? new URL(request.url).origin;
  const siteRobots =
    turn.manners.robots === "whole" ? await findRobots(services, robotsReader(job), siteOrigin) : undefined;
  const facts = {
    ...about,
    siteRobots,
    requested: chain.requested === true,
    browser: goesAsBrowser(turn) || chain.browser || undefined,
    nameRefused: (chain.browser && isSuccess(end.status)) || undefined,
  };
  let digest: Digest<unknown>;
  try {
    digest = planner.read(view, request, { ...end, ...facts });
  } catch (error) {
    services.telemetry.fault(error, { job: job.row.id, url: about.finalUrl });
    digest = planner.read(view, request, { ...failed("internal", "The answer could not be read."), ...facts });
  }
  const challengedAt =
    end.outcome === "refused" && end.reason === "challenge" ? new URL(addressOf(chain)).hostname : undefined;
  await endChain(services, job, turn, [index, { ...chain, done: { challengedAt } }], digest, work);
}
