import type { Element } from "domhandler";
import { isBlock, squeeze, walk } from "../document.ts";
import type { Page } from "../page.ts";
import { UNSEEN } from "../tags.ts";
import { findDates, readDate } from "./read-date.ts";

/** An element, and how many characters of text come before it. */
interface Place {
  element: Element;
  position: number;
}

export interface Heading extends Place {
  text: string;
}

/** A date in the body of a page, with the words of its line on each side. */
export interface Mention extends Place {
  value: string;
  before: string;
  after: string;
}

/** A byline is short, and a dateline starts its paragraph. A date further into a line is part of the story. */
const MAX_LINE = 200;
const MAX_MENTIONS = 100;
const MAX_HEADINGS = 200;
const MAX_TRIES = 1000;
const MAY_HOLD_DATE = /(?:199|20\d)\d|\d[./]\d\d?[./]\d\d/;

/** Finds the dates in a page's lines and attributes, and the `h1` to `h3` that they may belong to. */
export function findMentions(page: Page, monthFirst: boolean): { mentions: Mention[]; headings: Heading[] } {
  const mentions: Mention[] = [];
  const headings: Heading[] = [];
  const inAttributes: [Mention, number][] = [];
  let position = 0;
  let tries = 0;
  let line = "";
  let previous = "";
  let heading: Heading | undefined;
  let holder: Place | undefined;

  /** A short line above a date is its label, as in a `<dl>`. */
  function label(): string {
    return previous.length < 20 ? previous.trim() : "";
  }

  function endLine(): void {
    // The rest of a line is known only now.
    for (const [mention, at] of inAttributes) mention.after = squeeze(line.slice(at));
    if (inAttributes.length > 0) inAttributes.length = 0;
    if (heading && headings.length < MAX_HEADINGS) headings.push({ ...heading, text: squeeze(line) });
    heading = undefined;
    if (holder && tries++ < MAX_TRIES) {
      const text = squeeze(line).slice(0, MAX_LINE);
      let from = 0;
      for (const { value, start, end } of findDates(text, monthFirst)) {
        mentions.push({ ...holder, value, before: text.slice(from, start) || label(), after: text.slice(end) });
        from = end;
      }
    }
    previous = holder ? "" : line;
    line = "";
    holder = undefined;
  }

  walk(page.root, {
    enter(element) {
      const { name } = element;
      if (UNSEEN.has(name) || mentions.length >= MAX_MENTIONS) return false;
      if (line && isBlock(element)) endLine();
      if (name === "h1" || name === "h2" || name === "h3") heading = { element, position, text: "" };
      const written = machineDate(element);
      const value = written && tries++ < MAX_TRIES && readDate(written, monthFirst);
      if (value) {
        const mention = { element, position, value, before: squeeze(line) || label(), after: "" };
        mentions.push(mention);
        if (line) inAttributes.push([mention, line.length + shownLength(element)]);
      }
      return true;
    },
    leave(element) {
      if (line && isBlock(element)) endLine();
    },
    text(data, parent) {
      const text = data.trim();
      if (text !== "" && line.length < MAX_LINE) {
        const head = text.slice(0, 2 * MAX_LINE);
        line += ` ${head}`;
        if (!holder && parent && "attribs" in parent && MAY_HOLD_DATE.test(head))
          holder = { element: parent, position };
      }
      position += text.length;
    },
  });
  endLine();
  return { mentions, headings };
}

/** The attribute in which `<time>`, microdata or a microformat gives a date. */
function machineDate({ name, attribs }: Element): string | undefined {
  if (name === "time") return attribs.datetime ?? attribs.content;
  if (name === "abbr") return attribs.title;
  return (name === "meta" || name === "span") && attribs.itemprop?.includes("date") ? attribs.content : undefined;
}

/** How much of the line the element's own wording of its date will take. */
function shownLength({ firstChild }: Element): number {
  return firstChild?.type === "text" ? firstChild.data.trim().length + 1 : 0;
}
