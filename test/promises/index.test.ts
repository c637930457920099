import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const page = new URL("../../docs/promises.md", import.meta.url);
const TEST_LINK = /\]\((\.\.\/test\/[^)]+)\)(?:: "([^"]+)")?/g;

test("each promise in the docs names a test that exists", () => {
  const rows = readFileSync(page, "utf8").match(/^\| (?!Promise |--- ).*/gm);
  for (const row of rows) {
    const links = [...row.matchAll(TEST_LINK)];
    expect(links, row).not.toEqual([]);
    for (const [, file, title] of links) {
      const source = readFileSync(new URL(file, page), "utf8");
      expect(!title || source.includes(`"${title}",`), `${file} has no test "${title}"`).toBe(true);
    }
  }
});
