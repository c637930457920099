import { words } from "./prose.ts";
import { seeded } from "./seeded.ts";

const MAIN_PAGES = ["/", "/about", "/services", "/pricing", "/offers"];
const SECTIONS = ["blog", "blog", "blog", "news", "guides", "solutions", "customers", "help"];

/** The path of a site's nth page. All sites share their paths and pages, so each page is made only once. */
export function pathOf(n) {
  const random = seeded(n);
  return MAIN_PAGES[n] ?? `/${random.one(SECTIONS)}/${words(random, random.between(3, 6), "-")}-${n}`;
}

export function numberOf(path) {
  const n = MAIN_PAGES.includes(path) ? MAIN_PAGES.indexOf(path) : Number(/-(\d+)$/.exec(path)?.[1]);
  return n >= 0 && pathOf(n) === path ? n : undefined;
}
