import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, gunzipSync } from "node:zlib";
import { pathOf } from "./addresses.ts";

const LINK = /(<a\s[^>]*?\bhref=["'])([^"']*)/gi;
const hostIn = (href) => /^(?:https?:)?\/\/([^/?#]+)/i.exec(href)?.[1];

export function savedFiles(folder) {
  const names = readdirSync(folder).filter((name) => /\.html(?:\.gz)?$/.test(name));
  if (names.length === 0) throw new Error(`${folder} holds no .html or .html.gz file`);
  return names.sort().map((name) => join(folder, name));
}

export function readSaved(file) {
  return file.endsWith(".gz") ? gunzipSync(readFileSync(file)) : readFileSync(file);
}

/**
 * A saved page as the nth of a site of `size` pages. Its links to its own site, which are the relative ones and those
 * to the host that it names most, now lead to pages of this one. Latin-1 keeps the bytes of any encoding as they are.
 */
export function relinked(bytes, n, size) {
  const html = bytes.toString("latin1").replace(/<base\s[^>]*>/gi, "");
  const counts = new Map();
  for (const [, , href] of html.matchAll(LINK)) {
    const host = hostIn(href);
    if (host) counts.set(host, (counts.get(host) ?? 0) + 1);
  }
  const [own] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  const isOwn = (href) => (hostIn(href) ? hostIn(href) === own : !/^(?:#|[a-z]+:)/i.test(href));
  const linked = html.replace(LINK, (whole, start, href) => (isOwn(href) ? start + pathOf(crc32(href) % size) : whole));
  // So that even a page without links leads on.
  const onward = [1, 2, 3].map((step) => `<a href="${pathOf((3 * n + step) % size)}">More</a>`).join(" ");
  return Buffer.from(linked + onward, "latin1");
}
