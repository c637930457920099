import type { FetchKind } from "../config/kinds.ts";
import { type Key, keys, sortable } from "../storage/keys.ts";
import type { Row } from "../storage/table.ts";

export const LEDGER_DAYS = 90;

/** What a request was for. `probe` looks at where the home page leads, and reads no content. */
export type Purpose = "robots" | "page" | "sitemap" | "llms" | "probe" | "picture";

/** The policy that a request was sent under, kept with it so that a later config cannot change the proof. */
export interface Terms {
  /** The bot's pause, or the `Crawl-delay` where that is longer. */
  pauseMs: number;
  concurrency: number;
  /** The job's cap on page addresses. */
  maxPages: number;
  maxBytes: number;
  timeoutMs: number;
}

export interface Visitor {
  bot: string;
  userAgent: string;
  /** The job's id. The tenant is not kept here, so that erasing one leaves the site's record whole. */
  job: string;
  kind: FetchKind;
  url: string;
  purpose: Purpose;
  /** Which redirect this is, where it is one. */
  hop?: number;
  /** The chain and step of the job. */
  turn?: string;
  terms: Terms;
}

/** One request. It is written before the request, which makes it the gate's lease, and again after. */
export interface Entry extends Row, Visitor {
  /** Counts a bot's requests to a domain, without gaps. */
  seq: number;
  /** Tells our own write from a rival's, when the SDK has retried it. */
  token: string;
  at: number;
  /** Absent while the request is under way, and for good if its worker died. */
  end?: number;
  /** The request is over by then, whatever has become of its worker. */
  leaseEnd: number;
  /** The pause that follows, with any `Crawl-delay` that this request brought. */
  nextPauseMs: number;
  /** The earliest start of the next request, once this one has ended. */
  notBefore?: number;
  /** The earlier entries that were still open when this one was opened. */
  beside?: number[];
  /** How many answers in a row have said that the site is overloaded. */
  strikes?: number;
  status?: number;
  bytes?: number;
  reason?: string;
  /** No connection was made, so the site saw nothing. */
  unsent?: true;
}

/** Entries are filed under the bot's token, which is the name that a site knows. */
export function entryKey(domain: string, token: string, seq?: number): Key {
  return keys.ledger(domain, `${token.toLowerCase()}#${seq === undefined ? "" : sortable(seq, 10)}`);
}
