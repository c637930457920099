import type { Ending } from "../planners/planner.ts";
import { PLANNERS } from "../planners/planners.ts";
import { endingOf, unrequested } from "../planners/visit.ts";
import type { Services } from "../services.ts";
import { hashOf, type Key, keys } from "../storage/keys.ts";
import { expiry, type Row } from "../storage/table.ts";
import { changeJob, reread } from "./commit.ts";
import { endJob, stopJob } from "./ending.ts";
import { eraseJob, eraseTenant } from "./erase.ts";
import { type FetchJob, fetches, isFinal, type Job, loadJob, QUEUE_MEMORY_MS } from "./job.ts";
import { overLimit } from "./limits.ts";
import { loadPast } from "./past.ts";
import { applyPlan, planOrFail } from "./progress.ts";
import { type ErasedRow, type OwnedRow, ownedKey, tidyAfterErase } from "./purge.ts";
import { keepTrack, type TrackedRow, trackedKey } from "./tracking.ts";

const CANCELLED: Ending = { status: "cancelled", message: "The job was cancelled." };

const cancelKey = (tenant: string, id: string): Key => ownedKey(tenant, `cancel#${hashOf(id)}`);

/** Takes a queued or scheduled job as far as it can go now. It is safe to call again after a crash. */
export async function beginJob(services: Services, job: Job): Promise<void> {
  const { row, spec } = job;
  const { message } = spec;
  const wanted = [keys.erased(row.tenant), cancelKey(row.tenant, row.id)];
  if (spec.weekly && "url" in message) wanted.push(trackedKey(message));
  const found = await services.table.getMany<Row & Partial<ErasedRow & TrackedRow>>(wanted);
  const [erased, cancelled, tracked] = wanted.map(({ pk, sk }) =>
    found.find((each) => each.pk === pk && each.sk === sk),
  );

  if (message.kind !== "erase" && row.sentAt <= (erased?.before ?? 0)) return eraseJob(services, row, spec);
  if (cancelled) return stopJob(services, job, CANCELLED);
  if (spec.weekly && !tracked?.track)
    return stopJob(services, job, { ...CANCELLED, message: "The site is no longer tracked." });

  const now = services.clock.now();
  if (row.startAt && row.startAt > now) {
    await changeJob(services, row, { set: { status: "scheduled", dueAt: row.startAt } });
  } else if (fetches(job)) {
    await startFetching(services, { ...job, row: { ...row, startedAt: now } });
  } else {
    const ended = await endJob(services, job, { status: "done", message: await carryOut(services, job) });
    if (!ended && !(await reread(services, row))) await tidyAfterErase(services, row);
  }
}

async function startFetching(services: Services, job: FetchJob): Promise<void> {
  const { message, bot } = job.spec;
  const work = { rows: [], tally: {}, set: { startedAt: job.row.startedAt } };
  const limit = await overLimit(services, job);
  if (limit) {
    const named =
      message.kind === "cited"
        ? message.urls
        : [...("startUrls" in message ? (message.startUrls ?? []) : []), message.url];
    const pages = [...new Set(named)].map((url, slot) => ({ slot, record: unrequested(url, limit) }));
    return applyPlan(services, job, { pages, ending: endingOf(unrequested("", limit), limit.retryAt) }, work);
  }
  const [planner, past] = await Promise.all([PLANNERS[message.kind](), loadPast(services, job)]);
  const plan = planOrFail(services, job, () => planner.start({ message, bot }, past));
  await applyPlan(services, job, plan, { ...work, set: { ...work.set, earlier: past.crawl?.ref } });
}

/** Does what a message that fetches nothing asks for, and says anything that its sender should know. */
async function carryOut(services: Services, { row, spec: { message } }: Job): Promise<string | undefined> {
  const sentAt = Math.max(row.sentAt, row.startAt ?? 0);
  if (message.kind === "track" || message.kind === "untrack") await keepTrack(services, message, sentAt);
  if (message.kind === "erase") await eraseTenant(services, row.tenant, sentAt);
  if (message.kind !== "cancel") return undefined;

  // The mark comes first and a new job reads it last, so a cancel holds even if it overtakes its job.
  const expiresAt = expiry(services.clock.now() + QUEUE_MEMORY_MS);
  await services.table.put<OwnedRow>([{ ...cancelKey(row.tenant, message.job), sentAt: row.sentAt, expiresAt }]);
  const target = await loadJob(services, message.job);
  if (target?.row.tenant !== row.tenant) return "The tenant has no such job. If it comes later, it will be cancelled.";
  if (isFinal(target.row.status)) return "The job had already ended.";
  await stopJob(services, target, CANCELLED);
  return undefined;
}
