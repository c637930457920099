import { domainOf, hostOf, siteOf } from "../addresses/address.ts";
import { DAY, HOUR } from "../clock.ts";
import { isSuccess } from "../fetching/request.ts";
import { comeBack, type Setback } from "../results/setback.ts";
import { pagesOf } from "../results/summary.ts";
import type { Services } from "../services.ts";
import { FORMAT_VERSION } from "../storage/dynamo.ts";
import { hashOf, keys } from "../storage/keys.ts";
import { expiry, IS_NEW, type Row, type Table } from "../storage/table.ts";
import { type FetchJob, isFinal, type JobRow } from "./job.ts";
import { type OwnedRow, ownedKey } from "./purge.ts";

/** Why a job may not start now. Each limit is a conditional write, so messages that race cannot all pass. */
export async function overLimit(services: Services, job: FetchJob): Promise<Setback | undefined> {
  const { message, weekly } = job.spec;
  if (weekly) return undefined;
  const quota = await spendQuota(services, job);
  if (quota) return quota;
  if (message.kind === "competitor") return claimDay(services, job, siteOf(hostOf(message.url)));
  return message.kind === "audit" ? claimAudit(services, job, domainOf(hostOf(message.url))) : undefined;
}

async function spendQuota({ table, clock }: Services, { row, spec }: FetchJob): Promise<Setback | undefined> {
  const limit = spec.bot.policy.maxJobsPerTenantPerDay;
  const tomorrow = (Math.floor(clock.now() / DAY) + 1) * DAY;
  const spent = await table.updateIf(
    ownedKey(row.tenant, `quota#${spec.message.bot}#${tomorrow}`),
    { set: { v: FORMAT_VERSION, sentAt: row.sentAt, expiresAt: expiry(tomorrow) }, add: { jobs: 1 } },
    { when: "attribute_not_exists(#jobs) OR #jobs<:limit", values: { ":limit": limit } },
  );
  return spent ? undefined : comeBack("quota", `The tenant has used its ${limit} jobs for today.`, tomorrow);
}

interface Claim extends OwnedRow {
  id: string;
  ref: string;
  at: number;
}

/** A tenant's manual crawl of a competitor holds the site for 24 hours, unless it turns out to read no page. */
async function claimDay({ table, clock }: Services, { row }: FetchJob, site: string): Promise<Setback | undefined> {
  const key = ownedKey(row.tenant, `claim#${hashOf(site)}`);
  for (;;) {
    const held = await table.get<Claim>(key);
    if (held?.ref === row.ref) return undefined;
    const at = clock.now();
    if (held && at < held.at + DAY && (await counts(table, held))) {
      return comeBack("too-soon", `A crawl of ${site} was asked for less than 24 hours ago.`, held.at + DAY);
    }
    const claim: Claim = { ...key, id: row.id, ref: row.ref, at, sentAt: row.sentAt, expiresAt: expiry(at + DAY) };
    const free = held
      ? { when: "#ref=:ref", values: { ":ref": held.ref } }
      : { when: `${IS_NEW.when} OR #at<=:old`, values: { ":old": at - DAY } };
    if (await table.putIf(claim, free)) return undefined;
  }
}

async function counts(table: Table, claim: Claim): Promise<boolean> {
  const holder = await table.get<JobRow>(keys.job(claim.id));
  if (holder?.ref !== claim.ref) return false;
  if (!isFinal(holder.status) || holder.status === "done") return true;
  for await (const [, page] of pagesOf(table, holder)) if (isSuccess(page.status)) return true;
  return false;
}

interface AuditsRow extends Row {
  rev: number;
  starts: [ref: string, at: number][];
}

async function claimAudit(
  { table, clock }: Services,
  { row, spec: { bot } }: FetchJob,
  domain: string,
): Promise<Setback | undefined> {
  const key = keys.audits(bot.token, domain);
  const limit = bot.policy.maxAuditsPerHour;
  for (;;) {
    const held = await table.get<AuditsRow>(key);
    const now = clock.now();
    const starts = held?.starts.filter(([, at]) => at > now - HOUR) ?? [];
    if (starts.some(([ref]) => ref === row.ref)) return undefined;
    const oldest = starts.at(-limit);
    if (oldest)
      return comeBack("too-soon", `${domain} has been tested ${limit} times in the last hour.`, oldest[1] + HOUR);
    const next: AuditsRow = {
      ...key,
      rev: (held?.rev ?? 0) + 1,
      starts: [...starts, [row.ref, now]],
      expiresAt: expiry(now + HOUR),
    };
    const unchanged = held
      ? { when: "#rev=:rev", values: { ":rev": held.rev } }
      : { when: `${IS_NEW.when} OR #expiresAt<=:now`, values: { ":now": now / 1000 } };
    if (await table.putIf(next, unchanged)) return undefined;
  }
}
