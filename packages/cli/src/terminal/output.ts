import { once } from "node:events";

/** Control characters, and those that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** One line of a site's or a user's text, with nothing in it that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r]+/g, " ").replace(UNPRINTABLE, "\ufffd");
}

const printableLines = (text: string): string => text.split("\n").map(printable).join("\n");

async function write(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
}

/** Prints data. It resolves when the reader is ready for more. */
export function print(text: string): Promise<void> {
  return write(printableLines(text));
}

export function printJson(value: unknown): Promise<void> {
  return write(
    JSON.stringify(value).replace(UNPRINTABLE, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
}

/** Prints progress or an error. */
export function warn(text: string): void {
  process.stderr.write(`${process.stderr.isTTY ? "\r\x1b[K" : ""}${printableLines(text)}\n`);
}
