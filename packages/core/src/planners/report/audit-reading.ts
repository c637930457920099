import { sameSite } from "../../addresses/address.ts";
import type { Bot } from "../../config/config.ts";
import { readSitemap } from "../../extraction/sitemap.ts";
import { mainText } from "../../extraction/text/main-text.ts";
import { headerValues, isSuccess } from "../../fetching/request.ts";
import { cut, MAX_MODEL_TEXT } from "../../questions/prompt.ts";
import { forbidsFollowing } from "../../reports/directives.ts";
import { contentSignals } from "../../robots/rules.ts";
import { isForbidden } from "../crawl/scope.ts";
import type { Digest, Questions, Request, Visit } from "../planner.ts";
import { pageOf, textOf } from "../visit.ts";
import { type Candidate, candidatesOf } from "./choose-pages.ts";
import { type RobotsNote, robotsNote, type Sighting, sight } from "./sighting.ts";

export interface AuditReading {
  sighting?: Sighting;
  requested?: boolean;
  /** From the probe, which is alone in its wave. */
  robots?: RobotsNote;
  language?: string;
  candidates?: Candidate[];
  sitemap?: boolean;
  text?: { url: string; text: string };
  /** The site says `ai-input=no` of this page, and the bot obeys. */
  withheld?: true;
  answer?: Omit<Questions, "language">;
}

export function isHome({ url, purpose }: Request): boolean {
  return purpose === "page" && url === new URL("/", url).href;
}

export function readForAudit(bot: Bot, wantsText: boolean, request: Request, visit: Visit): Digest<AuditReading> {
  const page = request.purpose === "page" ? pageOf(visit) : undefined;
  const { sighting, page: kept } = sight(request, visit, page);
  const reading: AuditReading = { sighting, requested: visit.requested, language: page?.language };
  const obeys = bot.policy.robots === "obey";
  const mayRead = (url: URL): boolean =>
    url.protocol.startsWith("http") &&
    !url.port &&
    sameSite(url.href, request.url) &&
    !(obeys && isForbidden(url, visit.robots));

  if (request.purpose === "probe") reading.robots = robotsNote(visit);
  if (visit.outcome !== "fetched" || !kept) return { reading, page: kept };
  const { finalUrl: url, robots } = visit;

  if (request.purpose === "sitemap") {
    const sitemap = isSuccess(visit.status) ? readSitemap(textOf(visit), Boolean(visit.cut)) : undefined;
    reading.sitemap = sitemap !== undefined;
    reading.candidates = candidatesOf(sitemap?.pages.map((href) => ({ href, text: "" })) ?? [], url, mayRead);
  }
  if (page && isHome(request)) {
    const nofollow = obeys && forbidsFollowing(page, headerValues(visit.headers, "x-robots-tag"), bot.token);
    reading.candidates = nofollow ? [] : candidatesOf(page.links, page.base, mayRead);
  }

  if (wantsText && (page || sighting.llmsTxt?.present)) {
    const text = page
      ? [page.title, page.description, mainText(page, "text")].filter(Boolean).join("\n")
      : textOf(visit);
    if (obeys && robots?.rules && contentSignals(robots.rules, new URL(url))["ai-input"] === "no")
      reading.withheld = true;
    else if (text) reading.text = { url, text: cut(text, MAX_MODEL_TEXT) };
  }
  return { reading, page: kept };
}
