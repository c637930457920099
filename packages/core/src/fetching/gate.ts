import { DAY } from "../clock.ts";
import { type Entry, entryKey, LEDGER_DAYS, type Visitor } from "../ledger/entry.ts";
import type { Services } from "../services.ts";
import { newToken } from "../storage/keys.ts";
import { expiry, IS_NEW, type Table } from "../storage/table.ts";
import { isOverloaded, retryAfterMs } from "./answer.ts";
import type { Reply } from "./request.ts";

/*
 * The gate is the ledger's last entry. A request may start only by adding the next entry, under a
 * condition that one writer alone can meet. So no request goes unrecorded, and none jumps the pause.
 */

/** Room in a lease for the writes between opening an entry and sending its request. */
const LEASE_SLACK_MS = 3000;
/** Two workers' clocks differ a little. */
export const SKEW_MS = 3;
/** A site notices a cut connection a little after we do. */
const HANG_UP_MS = 50;
const LOOK_AGAIN_MS = 25;
const MAX_BACKOFF_MS = 8000;

/** How the gate stood after a chain's last request. While nobody else comes, it saves reading the ledger. */
export interface GateHint {
  seq: number;
  end: number;
  notBefore: number;
  strikes?: number;
  /** Others use this gate, so the hint is likely to be out of date. */
  shared?: true;
}

interface Standing extends GateHint {
  latest: Entry[];
  open: Entry[];
  pauseMs: number;
}

export interface Gate {
  domain: string;
  token: string;
  hint?: GateHint;
  /** The caller takes it that nobody has begun this turn before. */
  first: boolean;
}

/** `twin`: a copy of the same message has got there first. */
export type Admission = { entry: Entry } | { waitMs: number } | { twin: true };

/** Opens a ledger entry for the request, or says how long to wait. */
export async function enterGate(services: Services, gate: Gate, visitor: Visitor): Promise<Admission> {
  const { table, clock } = services;
  const { hint } = gate;
  const token = newToken();
  const trusted = hint && !hint.shared && visitor.terms.concurrency === 1 && visitor.purpose !== "robots";
  let standing = trusted ? { ...hint, latest: [], open: [], pauseMs: 0 } : await readStanding(services, gate);
  for (;;) {
    const own = standing.open.find((entry) => entry.token === token);
    if (own) return { entry: own };
    if (gate.first && standing.latest.some(({ job, turn }) => job === visitor.job && turn === visitor.turn))
      return { twin: true };
    const at = clock.now();
    const waitMs = waitAt(at, standing, visitor);
    if (waitMs > 0) return { waitMs };
    const seq = standing.seq + 1;
    // The Crawl-delay is unknown until robots.txt is read, so the last one stands in for it.
    const pauseMs = Math.max(visitor.terms.pauseMs, visitor.purpose === "robots" ? standing.pauseMs : 0);
    const entry: Entry = {
      ...entryKey(gate.domain, gate.token, seq),
      ...visitor,
      seq,
      token,
      at,
      leaseEnd: at + visitor.terms.timeoutMs + LEASE_SLACK_MS,
      nextPauseMs: pauseMs,
      beside: standing.open.length > 0 ? standing.open.map((each) => each.seq) : undefined,
      strikes: standing.strikes,
      expiresAt: expiry(at + LEDGER_DAYS * DAY),
    };
    if (await table.putIf(entry, IS_NEW)) return { entry };
    standing = await readStanding(services, gate);
  }
}

function waitAt(now: number, { open, end, notBefore }: Standing, { terms }: Visitor): number {
  const alone = terms.pauseMs > 0 || open.some((entry) => entry.nextPauseMs > 0);
  const busy = open.length >= (alone ? 1 : terms.concurrency);
  return Math.max(notBefore - now, end + withSkew(terms.pauseMs) - now, busy ? LOOK_AGAIN_MS : 0);
}

const withSkew = (pauseMs: number): number => pauseMs && pauseMs + SKEW_MS;

async function readStanding({ table, clock, workersSince = 0 }: Services, gate: Gate): Promise<Standing> {
  const entries = await lastEntries(table, gate);
  const now = clock.now();
  const [last] = entries;
  const standing: Standing = {
    seq: last?.seq ?? 0,
    end: 0,
    notBefore: 0,
    latest: entries,
    open: [],
    pauseMs: last?.nextPauseMs ?? 0,
  };
  for (const entry of entries) {
    const deadBy = Math.min(entry.leaseEnd, entry.at < workersSince ? workersSince : Infinity);
    if (entry.end === undefined && deadBy > now) {
      standing.open.push(entry);
      continue;
    }
    const end = entry.end ?? deadBy;
    standing.end = Math.max(standing.end, end);
    standing.notBefore = Math.max(standing.notBefore, entry.notBefore ?? end + withSkew(entry.nextPauseMs));
  }
  return { ...standing, strikes: last?.strikes };
}

async function lastEntries(table: Table, { domain, token }: Gate): Promise<Entry[]> {
  // An expired entry that the TTL has not taken still holds its number.
  const range = { newestFirst: true, pageSize: 1, expiredToo: true };
  for await (const last of table.query<Entry>(entryKey(domain, token), range)) {
    return [last, ...(await table.getMany<Entry>((last.beside ?? []).map((seq) => entryKey(domain, token, seq))))];
  }
  return [];
}

/** The entry as it is written back, which opens the gate after the pause, a `Retry-After` or a back-off. */
export function closeEntry(entry: Entry, reply: Reply, end: number, pauseMs = entry.nextPauseMs): Entry {
  const closed = { ...entry, end, nextPauseMs: pauseMs };
  if (reply.outcome !== "fetched") {
    const rest = reply.sent ? pauseMs + HANG_UP_MS : 0;
    return { ...closed, reason: reply.reason, notBefore: end + rest, unsent: reply.sent ? undefined : true };
  }
  const strikes = isOverloaded(reply.status) ? (entry.strikes ?? 0) + 1 : undefined;
  const backoffMs = strikes ? Math.min(500 * 2 ** strikes, MAX_BACKOFF_MS) : 0;
  const rest = withSkew(Math.max(pauseMs, backoffMs, retryAfterMs(reply, end))) + (reply.cut ? HANG_UP_MS : 0);
  return { ...closed, status: reply.status, bytes: reply.bytes.length, strikes, notBefore: end + rest };
}

export function hintAfter({ seq, end = 0, notBefore = 0, strikes }: Entry, before?: GateHint): GateHint {
  return { seq, end, notBefore, strikes, shared: before && before.seq + 1 !== seq ? true : undefined };
}
