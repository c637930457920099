import type { Element } from "domhandler";
import { type Box, lineage, namesOf } from "./layout.ts";

/** Tells the parts of a page that are about the product from those that are about something else. */
export interface Regions {
  /** In the site's header, footer or menus, or among other products. */
  isElsewhere(box: Box): boolean;
  holdsHeadline(box: Box): boolean;
}

const FURNITURE_TAGS = new Set(["nav", "header", "footer"]);
const FURNITURE = /\b(footer|navbar|mega ?menu|mini ?(cart|basket|bag)|cart drawer|newsletter|cookies?|breadcrumbs?)\b/;
const OTHER_PRODUCTS =
  /\b(related|relacionados|recommend|similar|up ?sell|cross ?sell|recently|also (like|bought|viewed)|sponsored|suggest)/;
const MAX_CARD_TEXT = 500;

export function readRegions(headline: Box | undefined): Regions {
  const around = new Set(lineage(headline));
  const known = new Map<Box, boolean>();
  // A class on an element that also holds the product's name, such as `<body class="has-minicart">`, says nothing.
  const isElsewhere = (box: Box | undefined): boolean => {
    if (!box || around.has(box) || box.element.name === "body") return false;
    const answer = known.get(box) ?? (isElsewhere(box.parent) || isNamedElsewhere(box) || isCard(box));
    known.set(box, answer);
    return answer;
  };
  return { isElsewhere, holdsHeadline: (box) => around.has(box) };
}

function isNamedElsewhere(box: Box): boolean {
  const names = namesOf(box);
  return FURNITURE_TAGS.has(box.element.name) || FURNITURE.test(names) || OTHER_PRODUCTS.test(names);
}

/** A teaser for another page: a link, a picture and a few words, that is all link or one of a row of its kind. */
function isCard({ element, linksAway, pictures, start, end }: Box): boolean {
  if (!linksAway || pictures === 0 || end - start > MAX_CARD_TEXT) return false;
  return element.name === "a" || isTwin(element, "prev") || isTwin(element, "next");
}

function isTwin(element: Element, side: "prev" | "next"): boolean {
  let sibling = element[side];
  while (sibling && !("attribs" in sibling)) sibling = sibling[side];
  if (sibling?.name !== element.name) return false;
  const [own, other] = [element, sibling].map(({ attribs }) => attribs.class?.trim().split(" ", 1)[0]);
  return own === other && (own !== undefined || element.name === "li" || element.name === "article");
}
