import type { Page } from "../../extraction/page.ts";
import { readSitemap } from "../../extraction/sitemap.ts";
import { header, headerValues, isSuccess } from "../../fetching/request.ts";
import { forbidsFollowing } from "../../reports/directives.ts";
import type { PageRecord } from "../../results/result.ts";
import type { Memo, Request, Visit } from "../planner.ts";
import { outcomeOf, pageOf, textOf } from "../visit.ts";
import { changeOf, originalOf } from "./page-record.ts";

const MAX_VALIDATOR_LENGTH = 200;

/** What a kind keeps of a page, and a hash that changes when the page does. */
export interface Content {
  fields: Partial<PageRecord>;
  hash: string;
}

/** A crawl is a single chain, so its reading goes straight to the planner and is never stored. */
export interface CrawlReading {
  request: Request;
  visit: Visit;
  record: PageRecord;
  content?: string;
  validators?: Pick<NonNullable<Memo["recheck"]>, "etag" | "lastModified">;
  base: string;
  links: string[];
  sitemaps?: string[];
  /** How many links a `nofollow` page has. */
  unfollowed?: number;
}

export function readVisit(
  request: Request,
  visit: Visit,
  token: string,
  contentOf: (page: Page) => Content,
): CrawlReading {
  const bare = { request, visit, record: outcomeOf(request, visit), base: visit.finalUrl, links: [] };
  if (visit.outcome !== "fetched") return bare;
  const { status, headers, earlier } = visit;

  if (request.purpose === "sitemap") {
    const sitemap = isSuccess(status) ? readSitemap(textOf(visit), Boolean(visit.cut)) : undefined;
    // Short addresses are a site's main pages, and a sitemap lists them in no useful order.
    return { ...bare, links: sitemap?.pages.sort((a, b) => a.length - b.length) ?? [], sitemaps: sitemap?.sitemaps };
  }

  if (status === 304 && earlier?.memo?.recheck) {
    const { content, recheck } = earlier.memo;
    const record: PageRecord = { ...earlier.record, url: request.url, change: "unchanged" };
    return { ...bare, record, content, validators: recheck, links: recheck.links };
  }

  const page = pageOf(visit);
  if (!page) {
    const duplicateOf = visit.stopped ? visit.finalUrl : undefined;
    return { ...bare, record: { ...bare.record, duplicateOf, change: changeOf(status, undefined, earlier) } };
  }

  const { fields, hash } = contentOf(page);
  const record = { ...bare.record, duplicateOf: originalOf(page), ...fields, change: changeOf(status, hash, earlier) };
  const links = [...new Set(page.links.map(({ href }) => href))];
  const [etag, lastModified] = ["etag", "last-modified"].map((name) => {
    const value = header(headers, name);
    return value && value.length <= MAX_VALIDATOR_LENGTH && /^[ -~]+$/.test(value) ? value : undefined;
  });
  // A page that broke off must be read again in full, whether or not it has changed.
  const validators = (etag ?? lastModified) && visit.cut !== "early" ? { etag, lastModified } : undefined;
  const reading = { ...bare, record, content: hash, validators, base: page.base };
  const nofollow = forbidsFollowing(page, headerValues(headers, "x-robots-tag"), token);
  return nofollow ? { ...reading, unfollowed: links.length } : { ...reading, links };
}
