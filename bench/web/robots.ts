import { words } from "./prose.ts";
import { seeded } from "./seeded.ts";

export const USUAL_ROBOTS = `User-agent: *
Disallow: /admin/
Disallow: /search
Disallow: /*?replytocom=
Allow: /admin/public/

User-agent: GPTBot
Disallow: /
`;

/** Just under RFC 9309's 500 KiB. Every crawler falls to the `*` group, so each is judged by all of its rules. */
export function largestRobots() {
  const random = seeded(9309);
  let text = "User-agent: *\n";
  while (text.length < 500 * 1024 - 200) {
    const path = `/${words(random, 2, "-")}/${random.token(4)}`;
    text += `${random.one(["Allow", "Disallow", "Disallow"])}: ${random.one([path, `${path}/`, `/*${path}*.php$`])}\n`;
  }
  return text;
}
