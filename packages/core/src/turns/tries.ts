import { chainUnchanged, changeJob, reread } from "../jobs/commit.ts";
import { deadlineOf } from "../jobs/job.ts";
import { pageCap } from "../planners/manners.ts";
import { failed, type Setback } from "../results/setback.ts";
import type { Services } from "../services.ts";
import { newToken } from "../storage/keys.ts";
import type { Turn } from "./turn.ts";

const MAX_TRIES = 3;
/** Ample time for the writes that follow a request. */
const COMMIT_MS = 15_000;

/** Lambda's own loop guard is off for these functions. This budget and the deadline stand in for it. */
const maxSteps = (cap: number): number => 2000 + 50 * cap;

export const OUT_OF_TIME = failed("timeout", "The job's time was up before this address could be read.");

export function isOverdue({ job, chain }: Turn, at: number): boolean {
  return at >= deadlineOf(job) || chain.step > maxSteps(pageCap(job.spec.message, job.spec.bot.policy));
}

export function triedTooOften({ chain, manners }: Turn): Setback | undefined {
  if ((chain.tries?.count ?? 0) < (manners.once ? 1 : MAX_TRIES)) return undefined;
  return failed(
    "internal",
    manners.once ? "The request was interrupted, and is not repeated." : "Reading this address kept failing.",
  );
}

/** Whether the last try's worker could still be at work, in which case the step is not given up under it. */
export function mayStillBeTried({ clock, workersSince = 0 }: Services, { chain, job }: Turn): boolean {
  const at = chain.tries?.at ?? -Infinity;
  return at >= workersSince && clock.now() < at + job.spec.bot.policy.timeoutMs + COMMIT_MS;
}

/**
 * Counts a try in the job's row before its request goes out: a receive count would count deferrals too.
 * A message's first delivery saves the write, unless its request must never be repeated. False if the step has gone.
 */
export async function countTry(services: Services, turn: Turn): Promise<boolean> {
  const { job, index } = turn;
  if (!turn.suspect && !turn.manners.once) return true;
  const chain = {
    ...turn.chain,
    tries: { count: (turn.chain.tries?.count ?? 0) + 1, at: services.clock.now(), token: newToken() },
  };
  const text = JSON.stringify(chain);
  const change = { set: { [`chains[${index}]`]: text } };
  const row =
    (await changeJob(services, job.row, change, chainUnchanged(job.row, index))) ?? (await reread(services, job.row));
  if (row?.status !== "running" || row.chains[index] !== text) return false;
  job.row = row;
  return true;
}
