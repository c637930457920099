import { cleanLink, isTrap, pageKey } from "../../addresses/link.ts";
import { plainLetters, plainPath, skipByAddress } from "../../addresses/skip-list.ts";
import { AUDIT } from "../manners.ts";

const words = (list: string): RegExp => new RegExp(`(?:^|[^a-z])(?:${list.replaceAll(" ", "[^a-z]?")})(?![a-z])`);

/** Services, offers, prices and about, in English, Portuguese, French, Spanish, Italian and German. */
const TOPICS = [
  words(
    "services?|solutions?|what we do|features|expertises?|servicos?|solucoes|o que fazemos|especialidades|tratamentos|" +
      "prestations?|servicios?|soluciones|que hacemos|servizi|leistungen",
  ),
  words(
    "offers?|offerings|products|deals|packages|catalog(?:ue|o)?|ofertas?|produtos|promocoes|pacotes|" +
      "offres?|produits|productos|promociones|offerte|prodotti|angebote?|produkte",
  ),
  words(
    "pric(?:es?|ing)|plans|rates|fees|precos?|planos|precario|tarif(?:s|as|fe|ication)?|prix|precios?|planes|prezzi|preise",
  ),
  words(
    "about|who we are|our story|company|sobre|quem somos|empresa|institucional|a propos|qui sommes nous|entreprise|" +
      "quienes somos|nosotros|acerca|conocenos|chi siamo|u(?:e)?ber uns|unternehmen",
  ),
];
const OTHER = TOPICS.length;
const ARTICLES = /\/(?:blog|news|noticias?|posts?|articles?|artigos?|actualites?|tags?|categor[a-z]+|\d{4})\/./;
/** A long label or path that holds a topic's word is an article that mentions it. */
const MAX_NAME_WORDS = 5;

/** The lowest cost wins. */
export type Candidate = [url: string, topic: number, cost: number];

/** The few links of a page or a sitemap that could be chosen. */
export function candidatesOf(
  links: { href: string; text: string }[],
  base: string,
  mayRead: (url: URL) => boolean,
): Candidate[] {
  const candidates = links.flatMap(({ href, text }): Candidate[] => {
    const url = cleanLink(href, base);
    if (!url || url.pathname === "/" || pageKey(url.href) === pageKey(base)) return [];
    if (!mayRead(url) || skipByAddress(url) || isTrap(url)) return [];
    const path = plainPath(url);
    const segments = path.split("/").filter(Boolean);
    const topicOf = (name: string): number =>
      name.split(/[\s-]+/).length > MAX_NAME_WORDS ? -1 : TOPICS.findIndex((topic) => topic.test(name));
    const article = ARTICLES.test(path);
    const topics = article
      ? []
      : [topicOf(segments.at(-1) ?? ""), topicOf(plainLetters(text)), topicOf(segments.slice(0, -1).join("-"))];
    const strength = topics.findIndex((topic) => topic >= 0);
    const cost = segments.length + Math.max(strength, 0) + (url.search ? 2 : 0) + (article ? 5 : 0);
    return [[url.href, topics[strength] ?? OTHER, cost]];
  });
  return rank(candidates).slice(0, 2 * AUDIT.chosenPages);
}

/** The best page of each topic, then the topics' other pages, then any others, each address once. */
function rank(candidates: Candidate[]): Candidate[] {
  const met = new Set<string>();
  const isOther = ([, topic]: Candidate): number => Number(topic === OTHER);
  const sorted = candidates
    .toSorted((a, b) => isOther(a) - isOther(b) || a[2] - b[2])
    .filter(([url]) => met.size < met.add(pageKey(url).replace(/\/$/, "")).size);
  const best = TOPICS.flatMap((_, topic) => sorted.filter((each) => each[1] === topic).slice(0, 1));
  return [...new Set([...best, ...sorted])];
}

export function choosePages(candidates: Candidate[], room: number): string[] {
  return rank(candidates)
    .slice(0, Math.min(room, AUDIT.chosenPages))
    .map(([url]) => url);
}
