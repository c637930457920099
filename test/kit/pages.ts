// Builders of fixture pages, and measures of what a site saw.
import { setTimeout as sleep } from "node:timers/promises";

export function html(title, { links = [], body = "", head = "", lang = "en" } = {}) {
  const nav = links.map((href) => `<a href="${href}">more</a>`).join(" ");
  return `<!doctype html><html lang="${lang}"><head><title>${title}</title>${head}</head><body><nav>${nav}</nav><main><h1>${title}</h1>${body}</main></body></html>`;
}

export const movedTo = (location, status = 301) => ({ status, headers: { location } });
export const series = (count, prefix = "/p") => Array.from({ length: count }, (_, n) => prefix + n);

/** The routes of a site whose home page links to each of `paths`. */
export function linkedSite(paths, more = {}) {
  const leaves = paths.map((path) => [path, html(`Page ${path}`)]);
  return { "/": html("Home", { links: paths }), ...Object.fromEntries(leaves), ...more };
}

/** In ms, from the end of one request to the start of the next. Negative where two overlap. */
export function shortestPause(visits) {
  const sorted = visits.toSorted((a, b) => a.start - b.start);
  if (sorted.length < 2) throw new Error(`${sorted.length} requests have no pause between them`);
  return Math.min(...sorted.slice(1).map(({ start }, n) => start - sorted[n].end));
}

export function mostAtOnce(visits) {
  return Math.max(
    ...visits.map(({ start }) => visits.filter((other) => other.start <= start && start < other.end).length),
  );
}

/** Waits for something to come true. The test's own timeout ends a wait in vain. */
export async function eventually(holds) {
  while (!(await holds())) await sleep(15);
}

export const jsonLd = (data) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;
export const robotsTxt = (...lines) => `${lines.join("\n")}\n`;
export const xml = (body) => ({ type: "application/xml", body });
export const sitemapOf = (urls) =>
  xml(`<urlset>${urls.map((url) => `<url><loc>${url}</loc></url>`).join("")}</urlset>`);
export const CHALLENGED = { status: 403, headers: { "cf-mitigated": "challenge" } };

/** The start of a PNG, which is all that tells its kind and size, padded to `bytes`. */
export function png(width, height, bytes = 100) {
  const body = Buffer.alloc(bytes);
  body.write("89504e470d0a1a0a0000000d49484452", "hex");
  body.writeUInt32BE(width, 16);
  body.writeUInt32BE(height, 20);
  return { type: "image/png", body };
}

/** A route that sends `start` and then `piece` after `piece`, until the visitor hangs up. */
export function neverEnding(start, piece, { type = "text/html", status = 200, everyMs = 1 } = {}) {
  return (_visit, response) => {
    response.writeHead(status, { "content-type": type }).write(start);
    const timer = setInterval(() => response.writableNeedDrain || response.write(piece), everyMs);
    response.on("close", () => clearInterval(timer));
  };
}

/** A route that takes the request and cuts the connection. */
export const hangUp = (_visit, response) => void response.destroy();

/** A message of the given kind about a site's home page. */
export const jobFor = (kind, site, more) => ({ kind, url: `${site.url}/`, ...more });

/** The paths that a site was asked for, less robots.txt and sitemaps. */
export const pagePaths = (site) => site.paths().filter((path) => !/robots\.txt|sitemap/.test(path));

/** A result's record of one address of a site. */
export const recordOf = (result, site, path) => result.pages.find(({ url }) => url === site.url + path);

/** How a job or a page ended, in a word: its `reason` where there is one, and else its `status`. */
export const endOf = (result) => result.reason ?? result.status;

export const LLMS_TXT = "# Bela Vista\n\n> Window cleaning in Lyon.\n\n- [Prices](/tarifs)\n";
export const MAIN_PAGES = ["/prestations", "/offres", "/tarifs", "/a-propos"];

/** The routes of a small firm's site, whose home page links to its lesser pages before its main ones. */
export const firmSite = (more) =>
  linkedSite([...series(5, "/actualites/billet-"), "/contact", ...MAIN_PAGES], { "/llms.txt": LLMS_TXT, ...more });
