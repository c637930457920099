import { resolveAddress } from "./address.ts";

const TRACKING = new RegExp(
  `^(?:${[
    "utm_\\w+|[gd]clid|gclsrc|gad_\\w+|[gw]braid|srsltid|_ga|_gl|fbclid|msclkid|ttclid|twclid|yclid|igshid|li_fat_id",
    "mc_[ce]id|mkt_tok|_hs\\w+|__hs\\w+|hsctatracking|(?:pk|mtm)_\\w+|ref_src|replytocom",
    "phpsessid|jsessionid|aspsessionid\\w*|session_?id|sessid|oscsid|zenid|cfid|cftoken",
  ].join("|")})(?:=|$)|^(?:sid|s|session)=[\\da-f]{16,}$`,
  "i",
);
const MAX_LINK_LENGTH = 2048;
const MAX_SEGMENTS = 16;

/** A link's address without tracking parameters and session ids. The rest of the query stays as written. */
export function cleanLink(href: string, base?: string): URL | undefined {
  const url = resolveAddress(href, base);
  if (!url) return undefined;
  if (url.pathname.includes(";")) url.pathname = url.pathname.replace(/;(?:jsessionid|phpsessid|sid)=[^/]*/gi, "");
  if (url.href.includes("?")) {
    const kept = url.search.slice(1).split("&");
    url.search = kept.filter((pair) => pair && !TRACKING.test(pair)).join("&");
  }
  return url;
}

/** One key for the spellings of a page: either scheme, `www` or not, any order of parameters, any case of escapes. */
export function pageKey(address: string): string {
  let key = address.replace(/^https?:\/\/(?:www\.)?/, "");
  if (key.includes("%")) key = key.replace(/%[\da-f]{2}/gi, sameEscape);
  const query = key.indexOf("?") + 1;
  return query && key.includes("&") ? key.slice(0, query) + key.slice(query).split("&").sort().join("&") : key;
}

function sameEscape(escaped: string): string {
  const character = String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
  return /[\w.~-]/.test(character) ? character : escaped.toUpperCase();
}

/** Relative links that go round in circles make paths that are very long or that repeat a segment. */
export function isTrap(url: URL): boolean {
  if (url.href.length > MAX_LINK_LENGTH) return true;
  const segments = url.pathname.split("/");
  if (segments.length > MAX_SEGMENTS) return true;
  const words = segments.length > 3 ? segments.filter((each) => /\D/.test(each)) : [];
  return words.length - new Set(words).size > 1;
}
