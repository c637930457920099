import { hostOf } from "../addresses/address.ts";
import { DAY } from "../clock.ts";
import type { Denial } from "../denylist/denylist.ts";
import { coveringDomains } from "../denylist/domain.ts";
import { MANNERS } from "../planners/manners.ts";
import { SHARED_ROBOTS_MS } from "../robots/cache.ts";
import { type Entry, LEDGER_DAYS } from "./entry.ts";
import { spacingOf } from "./visits.ts";

/*
 * Each rule is worked out again from the times and terms in the ledger, with none of the gate's code.
 * A rule reports only what the ledger shows: a request without an end is known only to have begun.
 */

/** A turn reads the denylist and its robots.txt a moment before its request starts. */
export const GRACE_MS = 5000;
/** The gate adds a few ms to every pause. A longer addition is a rest that the site asked for. */
const GATE_MARGIN_MS = 100;

/** One bot's entries for a registrable domain, in time order, and what else is needed to judge them. */
export interface Evidence {
  sent: Entry[];
  /** With the attempts that found no server. */
  tried: Entry[];
  denials: Map<string, Denial>;
  /** The same for the entries of one job. An id alone may be used again after an erase. */
  jobOf(entry: Entry): string;
  now: number;
}

/** `found` and `limit` are in the rule's unit: ms, bytes or a count. */
export interface Lapse {
  entry: Entry;
  found?: number;
  limit?: number;
}

type Check = (evidence: Evidence) => Iterable<Lapse>;

/** What one request learnt cannot bind another that was let through while it was still open. */
const sideBySide = (a: Entry, b: Entry): boolean => Boolean(a.beside?.includes(b.seq) || b.beside?.includes(a.seq));

function* pace({ sent }: Evidence): Iterable<Lapse> {
  for (const { entry, previous, pauseMs = 0 } of spacingOf(sent)) {
    if (!previous) continue;
    const limit = Math.max(entry.terms.pauseMs, sideBySide(entry, previous) ? 0 : previous.nextPauseMs);
    if (limit > 0 && pauseMs < limit) yield { entry, found: Math.max(pauseMs, 0), limit };
  }
}

function* rest({ sent }: Evidence): Iterable<Lapse> {
  let rests: { askedBy: Entry; from: number; until: number }[] = [];
  for (const entry of sent) {
    const { at, end, notBefore, nextPauseMs } = entry;
    rests = rests.filter(({ until }) => until > at);
    const broken = rests.find(({ askedBy, from }) => from <= at && !sideBySide(entry, askedBy));
    if (broken) yield { entry, found: at - broken.from, limit: broken.until - broken.from };
    if (end && notBefore && notBefore - end > nextPauseMs + GATE_MARGIN_MS) {
      rests.push({ askedBy: entry, from: end, until: notBefore });
    }
  }
}

function* concurrency({ sent }: Evidence): Iterable<Lapse> {
  for (const { entry, open } of spacingOf(sent)) {
    const lastAdmitted = open.reduce((last, each) => (each.seq > last.seq ? each : last));
    const limit = lastAdmitted.terms.concurrency;
    if (open.length > limit) yield { entry, found: open.length, limit };
  }
}

function* pages({ sent, jobOf }: Evidence): Iterable<Lapse> {
  const addresses = new Map<string, Set<string>>();
  for (const entry of sent) {
    const { purpose, kind, hop, url, terms } = entry;
    const apart = purpose === "robots" || purpose === "picture" || (purpose === "sitemap" && MANNERS[kind].crawls);
    if (apart || hop) continue;
    const met = addresses.get(jobOf(entry)) ?? new Set();
    addresses.set(jobOf(entry), met);
    const isNew = met.size < met.add(`${purpose} ${url}`).size;
    if (isNew && met.size > terms.maxPages) yield { entry, found: met.size, limit: terms.maxPages };
  }
}

function* size({ sent }: Evidence): Iterable<Lapse> {
  for (const entry of sent) {
    if ((entry.bytes ?? 0) > entry.terms.maxBytes) yield { entry, found: entry.bytes, limit: entry.terms.maxBytes };
  }
}

function* robotsFirst({ tried, jobOf, now }: Evidence): Iterable<Lapse> {
  const readings = new Map<string, Entry[]>();
  for (const entry of tried) {
    const { origin, href } = new URL(entry.url);
    const earlier = readings.get(origin) ?? [];
    readings.set(origin, earlier);
    if (entry.purpose === "robots") {
      // An entry that was called off inside Mannerly was no attempt.
      if (href === `${origin}/robots.txt` && !(entry.unsent && entry.reason === "internal")) earlier.push(entry);
      continue;
    }
    // The ledger's oldest entries may have outlived the one that served them.
    if (entry.unsent || entry.at < now - (LEDGER_DAYS - 1) * DAY) continue;
    const shares = MANNERS[entry.kind].robots === "recent";
    const serves = ({ at, end = at, status = 0 }: Entry): boolean => {
      // A file's age counts from the last of its redirects, which may be in another domain's ledger.
      const maxAgeMs = status >= 300 && status < 400 ? Infinity : shares ? SHARED_ROBOTS_MS : DAY;
      return end <= entry.at && entry.at - at <= maxAgeMs + GRACE_MS;
    };
    if (!earlier.findLast((each) => serves(each) && (shares || jobOf(each) === jobOf(entry)))) yield { entry };
  }
}

function* optOut({ sent, denials }: Evidence): Iterable<Lapse> {
  for (const entry of denials.size > 0 ? sent : []) {
    const times = coveringDomains(hostOf(entry.url)).map((domain) => Date.parse(denials.get(domain)?.addedAt ?? ""));
    const since = times.find((time) => entry.at > time + GRACE_MS);
    if (since !== undefined) yield { entry, found: entry.at - since };
  }
}

export const RULES = {
  pace,
  rest,
  concurrency,
  pages,
  size,
  "robots-first": robotsFirst,
  "opt-out": optOut,
} satisfies Record<string, Check>;

export type Rule = keyof typeof RULES;
export const RULE_NAMES = Object.keys(RULES) as Rule[];
