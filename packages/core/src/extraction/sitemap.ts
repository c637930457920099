import { Parser } from "htmlparser2";

const MAX_DEPTH = 16;
const MAX_ADDRESSES = 50_000;
const ROOTS = new Set(["urlset", "sitemapindex", "rss", "feed", "rdf"]);

export interface Sitemap {
  pages: string[];
  sitemaps: string[];
}

/** Reads XML, an index, RSS, Atom or plain text, going by the content. Anything else is no sitemap. */
export function readSitemap(text: string, truncated: boolean): Sitemap | undefined {
  if (text.trimStart().startsWith("<")) return readXml(text);
  const lines = text.split(/[\r\n]+/, MAX_ADDRESSES).map((line) => line.trim());
  const pages = lines.slice(0, truncated ? -1 : undefined).filter((line) => /^https?:\/\/\S+$/i.test(line));
  return pages.length > 0 ? { pages, sitemaps: [] } : undefined;
}

function readXml(xml: string): Sitemap | undefined {
  const found: Sitemap = { pages: [], sitemaps: [] };
  const open: string[] = [];
  let known = false;
  let text = "";
  const parser = new Parser(
    {
      onopentag(tag, { href, rel = "alternate" }) {
        const name = tag.slice(tag.indexOf(":") + 1).toLowerCase();
        if (name === "link" && open.at(-1) === "entry" && href && rel === "alternate") found.pages.push(href);
        known ||= ROOTS.has(name);
        text = "";
        if (open.push(name) > MAX_DEPTH || found.pages.length >= MAX_ADDRESSES) parser.pause();
      },
      ontext(piece) {
        text += piece;
      },
      onclosetag(_tag, implied) {
        const path = `${open.at(-2)}/${open.pop()}`;
        const address = implied ? "" : text.trim();
        if (address && path === "sitemap/loc") found.sitemaps.push(address);
        else if (address && (path === "url/loc" || path === "item/link")) found.pages.push(address);
      },
    },
    { xmlMode: true },
  );
  // The parser is never ended: that would close the last element of a cut file, on half an address.
  parser.write(xml);
  return known ? found : undefined;
}
