import { hostOf } from "../addresses/address.ts";
import { MINUTE } from "../clock.ts";
import { closeEntry, hintAfter } from "../fetching/gate.ts";
import { goOut, type Outing, type Passage } from "../fetching/way-out.ts";
import { changeJob } from "../jobs/commit.ts";
import { addressOf, type Chain } from "../jobs/job.ts";
import { moveChain, type Work } from "../jobs/progress.ts";
import { groupOf, isPaced, type Wake, wakeChains } from "../jobs/wake.ts";
import { pauseFor } from "../planners/manners.ts";
import type { KeptPage } from "../planners/planner.ts";
import { isRedelivery, queueHandler } from "../queues/batch.ts";
import { comeBack, type Setback } from "../results/setback.ts";
import { findRobots, robotsRows } from "../robots/cache.ts";
import { CHALLENGE, type Robots } from "../robots/reading.ts";
import type { Services } from "../services.ts";
import { keptPage, type PageRow, pageRowKey } from "../storage/pages.ts";
import { conclude } from "./conclude.ts";
import { afterReply, afterRobots, type RobotsStep } from "./next-step.ts";
import { outingFor, robotsReader } from "./outing.ts";
import { countTry, isOverdue, mayStillBeTried, OUT_OF_TIME, triedTooOften } from "./tries.ts";
import { openTurn, type Turn } from "./turn.ts";

/** Below this, sleeping costs less than another delivery. */
const MAX_SLEEP_MS = 400;
/** Above this, a waiting message would hold its group against jobs that could fail fast. */
const MAX_DEFER_MS = 15_000;
const GIVE_WAY_MS = 30;
/** A turn that AWS has held up for longer starts again, rather than send on an old reading of the denylist. */
const MAX_DENYLIST_AGE_MS = 4000;

/** The fetch queues' handler: one turn, and at most one request, for each message. */
export const handleFetch = queueHandler(async (services, delivery) => {
  const wake: Wake = JSON.parse(delivery.body);
  for (let sleptMs = 0; ; ) {
    const turn = await openTurn(services, wake, isRedelivery(delivery));
    const waitMs = turn && (await takeTurn(services, turn));
    if (!waitMs) return undefined;
    sleptMs += waitMs;
    if (sleptMs > MAX_SLEEP_MS) return Math.max(1, Math.ceil((waitMs - MAX_SLEEP_MS) / 1000));
    await services.clock.sleep(waitMs);
  }
});

interface Known {
  robots?: Robots;
  earlier?: KeptPage;
}

/** Returns how long to wait, if the turn came early. */
async function takeTurn(services: Services, turn: Turn): Promise<number | undefined> {
  const { job, chain, manners } = turn;
  const now = services.clock.now();
  const halt = haltOf(turn, now);
  if (halt) return mayStillBeTried(services, turn) ? 1000 : void (await giveUp(services, turn, halt));
  if (turn.paused) {
    const paused = comeBack("too-soon", "The service is paused.", now + MINUTE);
    return void (await (manners.once ? giveUp(services, turn, paused) : park(services, turn, now + MINUTE / 12)));
  }

  const { origin } = new URL(addressOf(chain));
  const robots = chain.detour ? undefined : await findRobots(services, robotsReader(job), origin);
  if (!robots && siblingReadsRobots(turn, origin)) {
    await services.clock.sleep(GIVE_WAY_MS);
    return void (await moveChain(services, job, turn.index, stepOn(chain), noWork()));
  }
  const known = { robots, earlier: robots && (await earlierPage(services, turn)) };
  const ready = async (): Promise<boolean> =>
    services.clock.now() - turn.openedAt < MAX_DENYLIST_AGE_MS && countTry(services, turn);
  const outing: Outing = { ...outingFor(turn, robots, known.earlier, now), first: !turn.suspect, ready };
  outing.visitor.turn = `${job.row.ref.slice(0, 6)}.${turn.index}.${chain.step}`;
  const passage = await goOut(services, outing);

  if ("twin" in passage) return undefined;
  if ("waitMs" in passage) return wait(services, turn, passage.waitMs, outing);
  if ("reply" in passage) await afterRequest(services, turn, outing, passage, known);
  else if (chain.detour)
    await keepRobots(services, turn, afterRobots(turn, stepOn(chain), outing.url, passage.refusal, 0), now, noWork());
  else await conclude(services, turn, chain, { end: passage.refusal, finalUrl: addressOf(chain), robots }, noWork());
}

const noWork = (): Work => ({ rows: [], tally: {} });
const stepOn = (chain: Chain): Chain => ({ ...chain, step: chain.step + 1, tries: undefined });

function haltOf(turn: Turn, now: number): Setback | undefined {
  if (isOverdue(turn, now) || now >= (turn.job.row.readBy ?? Infinity)) return OUT_OF_TIME;
  const host = hostOf(addressOf(turn.chain));
  return turn.siblings.some(([, { done }]) => done?.challengedAt === host) ? CHALLENGE : triedTooOften(turn);
}

function giveUp(services: Services, turn: Turn, end: Setback): Promise<void> {
  const { chain } = turn;
  const overdue = end === OUT_OF_TIME || undefined;
  // A request that was begun counts against the job's cap, even if nothing came of it.
  const requested = chain.requested ?? (chain.tries && true);
  return conclude(
    services,
    turn,
    { ...chain, requested },
    { end, finalUrl: chain.url ?? chain.request.url, overdue },
    noWork(),
  );
}

/** A job reads each robots.txt once: its other chains go to the back of the queue meanwhile. */
function siblingReadsRobots({ job, chain, index, siblings }: Turn, origin: string): boolean {
  if (chain.detour) return false;
  const sideBySide = job.spec.bot.policy.concurrency > 1;
  return siblings.some(([position, each]) => {
    if (each.done) return false;
    return each.detour
      ? each.detour.origins.includes(origin)
      : sideBySide && position < index && new URL(addressOf(each)).origin === origin;
  });
}

async function earlierPage({ table }: Services, { job, chain }: Turn): Promise<KeptPage | undefined> {
  const { earlier: slot } = chain.request;
  const row = job.row.earlier && slot !== undefined && (await table.get<PageRow>(pageRowKey(job.row.earlier, slot)));
  return row ? keptPage(table, row) : undefined;
}

function mayWait({ manners }: Turn, waitMs: number, { visitor }: Outing): boolean {
  return waitMs <= Math.max(manners.maxWaitMs, visitor.terms.pauseMs + MAX_DEFER_MS);
}

async function wait(services: Services, turn: Turn, waitMs: number, outing: Outing): Promise<number | undefined> {
  const until = services.clock.now() + waitMs;
  if (!mayWait(turn, waitMs, outing))
    await giveUp(services, turn, comeBack("too-soon", "The site has asked for a rest.", until));
  else if (haltOf(turn, until) === OUT_OF_TIME) await giveUp(services, turn, OUT_OF_TIME);
  else if (waitMs > MAX_DEFER_MS) await park(services, turn, until);
  else return waitMs;
}

async function park(services: Services, { job }: Turn, dueAt: number): Promise<void> {
  await changeJob(services, job.row, { set: { parked: true, dueAt } });
}

async function afterRequest(
  services: Services,
  turn: Turn,
  outing: Outing,
  { reply, entry, end }: Extract<Passage, { reply: unknown }>,
  known: Known,
): Promise<void> {
  const { job, index } = turn;
  const sent = reply.outcome === "fetched" || reply.sent;
  const work: Work = {
    rows: [],
    tally: { requests: Number(sent), bytes: reply.outcome === "fetched" ? reply.bytes.length : 0 },
    set: job.row.budgetMs && !job.row.readBy ? { readBy: entry.at + job.row.budgetMs } : undefined,
  };
  // The group holds the next message until this one is done, and meanwhile its delay, which is the pause, runs.
  if (turn.manners.crawls && isPaced(job)) {
    const sending = wakeChains(services, job, [[index, stepOn(turn.chain)]]);
    work.sentAhead = await sending.then(
      () => groupOf(job, index, outing.url.hostname),
      () => undefined,
    );
    await services.spareTime?.();
  }

  const closed = closeEntry(entry, reply, end);
  const chain = { ...turn.chain, gate: hintAfter(closed, turn.chain.gate) };
  if (!known.robots) {
    const step = afterRobots(turn, stepOn(chain), outing.url, reply, end - entry.at);
    const rules = step.learnt?.reading.rules;
    const final = rules ? closeEntry(entry, reply, end, pauseFor(job.spec.bot.policy, rules)) : closed;
    const gate = step.next.gate && hintAfter(final, turn.chain.gate);
    return keepRobots(services, turn, { ...step, next: { ...step.next, gate } }, entry.at, { ...work, rows: [final] });
  }
  work.rows.push(closed);
  chain.requested = true;
  const step = afterReply(turn, chain, reply, mayWait(turn, (closed.notBefore ?? end) - end, outing));
  if ("next" in step) return moveChain(services, job, index, stepOn(step.next), work);
  return conclude(services, turn, chain, { ...step, ...known }, work);
}

async function keepRobots(
  services: Services,
  { job, index }: Turn,
  { next, learnt }: RobotsStep,
  readAt: number,
  work: Work,
): Promise<void> {
  const rows = learnt?.origins.flatMap((origin) =>
    robotsRows(services, robotsReader(job), { ...learnt.reading, origin, readAt }),
  );
  return moveChain(services, job, index, next, { ...work, rows: [...work.rows, ...(await Promise.all(rows ?? []))] });
}
