import { several } from "./seeded.ts";

const BYTES = 1_990_000;
const filled = (piece, start = "") => (start + piece.repeat(BYTES / piece.length)).slice(0, BYTES);
const numbered = (piece, start = "") => (start + several(BYTES / 5, piece)).slice(0, BYTES);

/** Pages of 2 MB in the shapes that make parsers and extractors slow. */
export const HOSTILE_PAGES = {
  "nested-divs": () => filled("<div>"),
  "nested-tables": () => filled("<table><tr><td>x"),
  "unclosed-inline-tags": () => filled("<b><i>x"),
  "stray-end-tags": () => filled("</p></x>", "<div>".repeat(400)),
  "tiny-paragraphs": () => filled("<p>a b"),
  links: () => numbered((n) => `<a href="/p${n}">p</a>`),
  attributes: () => numbered((n) => ` a${n}=1`, "<div"),
  entities: () => filled("&amp;&#x1F600;&not", "<p>"),
  "one-word": () => filled("a", "<p>"),
  "unclosed-comment": () => filled("<!--"),
  prices: () => filled('<span class="price">$1,299.00</span>', "<h1>Kettle</h1>"),
  dates: () => filled("<time>1 May 2024</time>", "<h1>News</h1>"),
  "nested-json-ld": () => `${filled('{"@graph":[', '<script type="application/ld+json">')}</script>`,
};
