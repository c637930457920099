import { textOf } from "../document.ts";
import type { Kind } from "../kind.ts";
import { namesOf } from "../regions.ts";
import { type Box, prune } from "./boxes.ts";

/** A longer button or label says something, such as a question or an option. */
const MAX_CONTROL = 25;
/** A passage this long that comes again is a copy for another screen size, a signature or a quotation. */
const MIN_PASSAGE = 100;

/** Trims a page that is not one article, lightly: on a home, service or pricing page nearly all is content. */
export function trimPage(root: Box, kind: Kind, isVital: (box: Box) => boolean): void {
  const small = root.text / 10;
  if (kind === "discussion") prune(root, (box) => box.text < small && !isVital(box) && isAroundPost(box));
  const seen = new Set<string>();
  prune(root, (box) => {
    if (isControl(box)) return true;
    // Short lines may repeat: two plans can list the same feature.
    if (!isPassage(box) && !isLoneLink(box)) return false;
    const text = textOf(box.element);
    return seen.has(text) || !seen.add(text);
  });
}

/** A post's author, date, signature and buttons. */
function isAroundPost(box: Box): boolean {
  const { element } = box;
  if (box.region === "trim" || /\bsignature\b|\buser ?(?:info|details)\b/.test(namesOf(element))) return true;
  return (element.name === "div" || element.name === "ul") && box.prose === 0 && box.links > box.text * 0.3;
}

function isControl({ element: { name }, region, text }: Box): boolean {
  return (name === "button" || name === "label") && region === "trim" && text < MAX_CONTROL;
}

function isPassage({ element: { name }, text, children }: Box): boolean {
  return (
    (name === "p" || name === "div") &&
    text >= MIN_PASSAGE &&
    !children.some((child) => child.dropped || child.text >= MIN_PASSAGE)
  );
}

/** A link that is not in a sentence or a table, such as each card's "Read more". */
function isLoneLink({ element, text, parent }: Box): boolean {
  return element.name === "a" && text < MIN_PASSAGE && parent?.text === text && parent.element.name !== "td";
}
