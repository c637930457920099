import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import sniff from "html-encoding-sniffer";

/** Decodes a body in the WHATWG order: byte order mark, `Content-Type`, `<meta>`, and then UTF-8. */
export function decodeText(bytes: Uint8Array, contentType: string | undefined): string {
  const transportLayerEncodingLabel = contentType?.match(/;\s*charset\s*=\s*["']?([^\s;"',]+)/i)?.[1];
  try {
    return legacyHookDecode(bytes, sniff(bytes, { transportLayerEncodingLabel, defaultEncoding: "UTF-8" }));
  } catch {
    // The sniffer throws on a `<meta>` whose content ends in `charset=`.
    return legacyHookDecode(bytes, "UTF-8");
  }
}
