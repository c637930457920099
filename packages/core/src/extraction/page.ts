import type { Document } from "domhandler";
import { linesOf, parseHtml, squeeze, textOf, walk } from "./document.ts";
import { type JsonLd, readJsonLd } from "./json-ld.ts";

export interface Link {
  /** As in the attribute, not resolved. */
  href: string;
  text: string;
  nofollow: boolean;
}

export interface Page {
  url: string;
  root: Document;
  /** What relative addresses resolve against. */
  base: string;
  title?: string;
  description?: string;
  language?: string;
  headings: string[];
  canonical?: string;
  links: Link[];
  /** Contents by lower-case `name`, `property`, `itemprop` or `http-equiv`. */
  meta: Map<string, string[]>;
  readonly jsonLd: JsonLd;
  readonly visibleText: string;
  readonly wordCount: number;
  readonly needsJavascript: boolean;
}

export function readPage(html: string, url: string): Page {
  const root = parseHtml(html);
  const blocks: string[] = [];
  const visibleText = linesOf(root).join("\n");
  const wordCount = visibleText.match(/\S+/g)?.length ?? 0;
  const page: Page = {
    url,
    root,
    base: url,
    headings: [],
    links: [],
    meta: new Map(),
    get jsonLd() {
      return readJsonLd(blocks);
    },
    visibleText,
    wordCount,
    needsJavascript: wordCount === 0 && html.includes("<script"),
  };
  const resolve = (href: string): string | undefined =>
    URL.canParse(href, page.base) ? new URL(href, page.base).href : undefined;
  walk(root, {
    enter(element) {
      const { name, attribs } = element;
      if (name === "svg") return false;
      if (name === "title") page.title ??= textOf(element).slice(0, 300);
      else if (name === "html") page.language ??= attribs.lang;
      else if (name === "base" && attribs.href) page.base = resolve(attribs.href) ?? url;
      else if (name === "link" && attribs.rel === "canonical" && attribs.href) page.canonical ??= resolve(attribs.href);
      else if (name === "a" && attribs.href !== undefined)
        page.links.push({
          href: attribs.href,
          text: textOf(element).slice(0, 80),
          nofollow: /nofollow/i.test(attribs.rel ?? ""),
        });
      else if (/^h[123]$/.test(name) && page.headings.length < 30) page.headings.push(textOf(element).slice(0, 120));
      else if (name === "script" && attribs.type === "application/ld+json") blocks.push(textOf(element));
      else if (name === "meta" && attribs.content !== undefined) {
        const key = (attribs.name ?? attribs.property ?? attribs.itemprop ?? attribs["http-equiv"])?.toLowerCase();
        if (key) page.meta.set(key, [...(page.meta.get(key) ?? []), squeeze(attribs.content)]);
      }
      return true;
    },
  });
  page.description = page.meta.get("description")?.[0]?.slice(0, 500);
  return page;
}
