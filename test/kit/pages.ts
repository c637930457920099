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
