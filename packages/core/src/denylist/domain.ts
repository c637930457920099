import { isIP } from "node:net";
import { parse } from "tldts";
import { parseAddress, siteOf } from "../addresses/address.ts";
import { InputError } from "../config/input-error.ts";

const isAddress = (host: string): boolean => host.startsWith("[") || isIP(host) > 0;

/** The denylist's key for a domain, an address or a `*.domain`, however it was typed. */
export function tidyDomain(typed: string): string {
  const bare = typed.replace(/^[\s"'<]*(?:\*?\.)?|[\s"'>,;]+$/g, "");
  const host = parseAddress(bare)?.hostname;
  if (!host || !(isAddress(host) || /^[a-z\d_-]+(?:\.[a-z\d_-]+)*$/.test(host)) || /^\d+(?:\.\d+){0,2}$/.test(bare)) {
    throw new InputError(`"${typed.trim().slice(0, 100)}" is not a domain, such as example.com`);
  }
  const domain = siteOf(host);
  if (!isAddress(domain) && !parse(domain, { allowPrivateDomains: true }).domain) {
    throw new InputError(
      `"${domain}" is a public suffix, shared by many owners; name one site, such as example.${domain}`,
    );
  }
  return domain;
}

/** The entries that would cover a host: itself and each domain above it. */
export function coveringDomains(host: string): string[] {
  if (!host) return [];
  const labels = host.split(".");
  if (isAddress(host) || labels.length === 1) return [host];
  return labels.slice(0, -1).map((_, n) => labels.slice(n).join("."));
}
