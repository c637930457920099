import { hostOf, siteOf } from "../addresses/address.ts";
import type { Ending, Past, Questions } from "../planners/planner.ts";
import { detailOf } from "../results/summary.ts";
import type { Services } from "../services.ts";
import { hashOf, type Key, keys } from "../storage/keys.ts";
import { type PackedRow, packRow, unpackRow } from "../storage/packed.ts";
import { type PageRow, pageRowKey, slotOf } from "../storage/pages.ts";
import type { Row, Table } from "../storage/table.ts";
import { type FetchJob, type JobRow, resultExpiry } from "./job.ts";
import { ownedKey } from "./purge.ts";

export const siteKey = (tenant: string, what: string, url: string, rest = ""): Key =>
  ownedKey(tenant, `${what}#${hashOf(siteOf(hostOf(url)))}#${rest}`);

/** Loads what the tenant's earlier jobs left for this one. No other tenant's rows are ever read. */
export async function loadPast({ table, config }: Services, { spec: { message } }: FetchJob): Promise<Past> {
  const past: Past = { hasModel: config.model !== undefined };
  const { kind, tenant } = message;
  if (kind === "site" || kind === "competitor") past.crawl = await lastCrawl(table, siteKey(tenant, kind, message.url));
  if (kind === "audit") {
    past.questions = [];
    for await (const row of table.query<PackedRow>(siteKey(tenant, "questions", message.url))) {
      past.questions.push(await unpackRow(table, row));
    }
  }
  if (kind === "verify" && message.against) past.against = await earlierReport(table, tenant, message.against);
  return past;
}

export async function earlierReport(table: Table, tenant: string, id: string): Promise<Past["against"]> {
  const row = await table.get<JobRow>(keys.job(id));
  const report = row?.tenant === tenant ? (await detailOf(table, row))?.report : undefined;
  return report && { id, report: { ...report, fixedRobots: undefined } };
}

async function lastCrawl(table: Table, key: Key): Promise<Past["crawl"]> {
  const last = await table.get<Row & { ref: string }>(key);
  if (!last) return undefined;
  const pages: NonNullable<Past["crawl"]>["pages"] = [];
  for await (const row of table.query<PageRow>(pageRowKey(last.ref), { attributes: ["url", "finalUrl", "depth"] })) {
    const { url, finalUrl, depth } = row;
    if (depth !== undefined) pages.push(finalUrl ? [url, slotOf(row), depth, finalUrl] : [url, slotOf(row), depth]);
  }
  return { ref: last.ref, pages };
}

/** The rows by which the tenant's next job finds this one's pages or questions. */
export async function rememberRows(
  { table, clock }: Services,
  job: FetchJob,
  { ending, questions }: { ending: Ending; questions?: Questions },
): Promise<Row[]> {
  const { message } = job.spec;
  const { tenant, ref, sentAt } = job.row;
  const owned = { sentAt, expiresAt: resultExpiry(job, clock.now()) };
  if ((message.kind === "site" || message.kind === "competitor") && ending.status === "done") {
    const row = { ...siteKey(tenant, message.kind, message.url), ...owned, ref };
    return [row];
  }
  if (message.kind !== "audit" || !questions) return [];
  return [
    await packRow(table, { ...siteKey(tenant, "questions", message.url, questions.language), ...owned }, questions),
  ];
}
