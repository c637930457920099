import type { Element } from "domhandler";
import { typesOf } from "../json-ld.ts";
import { declaredKind } from "../kind.ts";
import type { Page } from "../page.ts";
import { namesOf } from "../regions.ts";
import type { Role } from "./declared.ts";
import { findMentions, type Heading, type Mention } from "./mentions.ts";
import { ancestorsOf, ownerReader } from "./ownership.ts";

/** A date that the body of the page gives as its own. */
export interface Shown {
  value: string;
  role: Role;
  score: number;
}

const PUBLISHED_LABEL =
  /(?:publi(?:shed|cad[oa]|é|ziert)|posted|written|postado|veröffentlich\w+|erstellt|geschrieben|verfasst|erschienen|pubblicato|gepubliceerd|^datum)(?!\p{L}).{0,40}$/iu;
const MODIFIED_LABEL =
  /(?:updated?|modified|edited|revised|reviewed|a[ck]?tuali[sz]\S+|geändert|änderung|bearbeitet|\bstand\b|mis à jour|modifi\S+|aggiornato).{0,20}$/i;
const AUTHOR_LABEL = /^(?:by|por|von|par) /i;
/** Words before the date of something else. */
const OTHER_LABEL =
  /(?:©|copyright|\b(?:until|till|through|ends?|expires?|deadline|starts?|when|effective|since|founded|born|joined|até|desde|quando|bis|ab|seit|termin))(?: on| em)?\W{0,3}$/i;
const EVENT =
  /\b(?:events?|eventos?|webinar|workshop|conference|summit|meetup|join us|register|tickets|inscri\w+|veranstaltung\w*)\b/i;

const PUBLISHED_NAME =
  /\b(?:publish(?:ed)?|publication|pubdate|posted|(?:entry|post|article|news|blog) ?(?:date|time)|date header)\b/;
const MODIFIED_NAME = /\b(?:modified|lastmod|last updated?)\b/;
const DATE_NAME = /date|datum|\btime|byline|meta|author|created/;

/** A byline stands from this many characters before the headline to this many after it. */
const NEAR = { before: 150, after: 700 };
/** The score that a date needs: one sign is never enough. */
const ENOUGH = 4;
const MIN_ARTICLE_WORDS = 150;

/** What is known of the page that a date is on. */
interface Setting {
  headlineAt: number;
  isArticle: boolean;
  isEvent: boolean;
}

/** The dates that a reader would take for the page's own, the surest first. */
export function shownDates(page: Page, monthFirst: boolean): Shown[] {
  const { mentions, headings } = findMentions(page, monthFirst);
  if (mentions.length === 0) return [];
  const headline = headlineOf(page, headings);
  const ownerOf = ownerReader(page, headline?.element);
  const isDiscussion = declaredKind(page) === "discussion";
  const setting = {
    headlineAt: headline?.position ?? 0,
    isArticle: page.wordCount >= MIN_ARTICLE_WORDS && URL.parse(page.url)?.pathname !== "/",
    isEvent: page.jsonLd.nodes.some((node) => typesOf(node).some((type) => type.endsWith("Event"))),
  };
  const own = mentions.flatMap((mention) => {
    const label = labelOf(mention);
    const score = scoreOf(mention, label !== undefined, setting);
    if (score < ENOUGH) return [];
    const owner = ownerOf(mention.element);
    // A thread's first post dates the thread, and a footer may say outright when the page was written.
    const isOwn = owner === "page" || (owner === "comment" && isDiscussion) || (owner === "site" && label);
    return isOwn
      ? [{ value: mention.value, role: label ?? roleByName(mention.element), score, shape: shapeOf(mention) }]
      : [];
  });
  return own.filter(({ shape }) => isDiscussion || !isListed(shape, own)).sort((one, other) => other.score - one.score);
}

function scoreOf(mention: Mention, isLabelled: boolean, { headlineAt, isArticle, isEvent }: Setting): number {
  const { element, before, after, position } = mention;
  const names = ancestorsOf(element).slice(0, 3).map(namesOf).join(", ");
  const isNamed = PUBLISHED_NAME.test(names) || MODIFIED_NAME.test(namesOf(element));
  const isHinted = element.name === "time" || AUTHOR_LABEL.test(before) || DATE_NAME.test(names);
  if (OTHER_LABEL.test(before)) return 0;
  if (!isLabelled && !isNamed && (isEvent || EVENT.test(before + after.slice(0, 40)) || isInSentence(mention)))
    return 0;
  const signs: [boolean, number][] = [
    [isLabelled, 3],
    [isNamed, 3],
    [isHinted && !isNamed, 2],
    [position > headlineAt - NEAR.before && position < headlineAt + NEAR.after, 2],
    [standsAlone(mention), 1],
    [isArticle, 1],
  ];
  return signs.reduce((score, [isPresent, weight]) => (isPresent ? score + weight : score), 0);
}

function isInSentence({ before, after }: Mention): boolean {
  return /\p{Ll} ?$/u.test(before) && /^,? ?\p{Ll}+ \p{Ll}+ \p{Ll}/u.test(after);
}

function labelOf({ before, after }: Mention): Role | undefined {
  // German puts the verb last.
  if (MODIFIED_LABEL.test(before) || /^.{0,20}geändert/.test(after)) return "modified";
  return PUBLISHED_LABEL.test(before) ? "published" : undefined;
}

/** Themes put the class `updated` on any date to please search engines, so that word alone says nothing. */
function roleByName(element: Element): Role {
  return !element.attribs.itemprop?.includes("datePublished") && MODIFIED_NAME.test(namesOf(element))
    ? "modified"
    : "published";
}

/** A date in a short line, or a dateline such as "5 March 2026 – The council…". */
function standsAlone({ before, after }: Mention): boolean {
  return before.length + after.length < 40 || (before.length < 20 && /^ ?[-–—.:|)]/.test(after));
}

function shapeOf({ element }: Mention): string {
  return ancestorsOf(element)
    .slice(0, 3)
    .map(({ name, attribs }) => `${name}.${attribs.class?.slice(0, 30)}`)
    .join();
}

/** Three days in the same markup are the entries of a list. */
function isListed(shape: string, all: { shape: string; value: string }[]): boolean {
  return new Set(all.filter((each) => each.shape === shape).map((each) => each.value.slice(0, 10))).size >= 3;
}

/** The longest heading that the page's title repeats, or else its first `h1`. */
function headlineOf(page: Page, headings: Heading[]): Heading | undefined {
  const title = `${page.title ?? ""} ${page.meta.get("og:title")?.[0]?.slice(0, 300) ?? ""}`.toLowerCase();
  let best = headings.find(({ element }) => element.name === "h1");
  let length = 0;
  for (const heading of headings) {
    const text = heading.text.toLowerCase();
    const rank = text.length + (heading.element.name === "h1" ? 10 : 0);
    if (text && rank > length && title.includes(text.slice(0, 30))) [best, length] = [heading, rank];
  }
  return best;
}
