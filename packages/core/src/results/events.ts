import type { Job } from "../jobs/job.ts";
import type { Services } from "../services.ts";
import type { JobEvent, Rejection } from "./result.ts";
import { type Detail, detailOf, summaryOf } from "./summary.ts";

export const TENANT_ERASED = "tenant: was erased after this message was sent";

/** Fits a queue with SQS's older limit of 256 KiB. */
const MAX_EVENT_BYTES = 250_000;

export async function announce(services: Services, job: Job, known?: Detail): Promise<void> {
  const bare = { type: "job.finished" as const, ...summaryOf(job) };
  if (job.row.ending?.rejects) {
    const { id, kind, bot, tenant, metadata } = bare;
    return announceRejection(services, { id, kind, bot, tenant, status: "invalid", message: TENANT_ERASED, metadata });
  }
  const { product, report } = known ?? (await detailOf(services.table, job.row)) ?? {};
  const candidates: JobEvent[] = [
    { ...bare, product, report },
    {
      ...bare,
      report: report && { ...report, fixedRobots: undefined },
      omitted: [report ? "report.fixedRobots" : "product"],
    },
  ];
  const fitting = candidates.find((event) => Buffer.byteLength(JSON.stringify(event)) <= MAX_EVENT_BYTES);
  await publish(services, fitting ?? { ...bare, omitted: ["report"] }, bare);
}

export function announceRejection(services: Services, rejection: Rejection): Promise<void> {
  const event = { type: "job.rejected" as const, ...rejection };
  return publish(services, event, event);
}

async function publish({ queues, telemetry }: Services, event: JobEvent, bare: JobEvent): Promise<void> {
  await queues.send("results", [{ body: JSON.stringify(event) }]);
  telemetry.event({ ...bare, metadata: undefined });
}
