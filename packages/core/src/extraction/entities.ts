import { Parser } from "htmlparser2";

let decoded = "";
const parser = new Parser({
  ontext(text) {
    decoded += text;
  },
  onattribute(_name, value) {
    decoded = value;
  },
});

function read(html: string): string {
  decoded = "";
  parser.parseComplete(html);
  return decoded;
}

/** Decodes the character references in a run of text. */
export function decodeEntities(text: string): string {
  return text.includes("&") ? read(text.replaceAll("<", "&lt;")) : text;
}

/** Decodes them by the stricter rule for attributes, which leaves `?a=1&copy=2` alone. */
export function decodeAttribute(value: string): string {
  if (!value.includes("&")) return value;
  return read(value.includes('"') ? `<a b='${value.replaceAll("'", "&#39;")}'>` : `<a b="${value}">`);
}
