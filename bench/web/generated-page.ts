// Pages with the proportions of saved news, blog and company pages. The `pages` measure compares them with any saved set.
import { pathOf } from "./addresses.ts";
import { card, classes, head, icon, linkedScript, menu, picture, script, wrapped } from "./furniture.ts";
import { phrase, sentences, words } from "./prose.ts";
import { seeded, several } from "./seeded.ts";

const MENU_PAGES = 66;

/** The header and footer are the same throughout a site, and link to pages that a crawl skips as well. */
export function framed(random, about, content, size) {
  const site = seeded(-1);
  const pages = Array.from({ length: MENU_PAGES }, (_, n) => pathOf(n % size));
  const elsewhere = Array.from({ length: 14 }, () => `https://${words(site, 1)}.elsewhere.test/${words(site, 2, "/")}`);
  const skipped = ["/login", "/cart", "/files/brochure.pdf", "#top", "mailto:hello@elsewhere.test"];
  const search = `<form action="/search"><label for="q">Search</label><input id="q" name="q" type="search"><button type="submit">${icon(site)}</button></form>`;
  const icons = several(10, () => wrapped(site, 2, `<button type="button" ${classes(site)}>${icon(site)}</button>`));
  return `<!doctype html><html lang="en-US">${head(random, about)}<body ${classes(random)}>
<header ${classes(site)}>${search}${icons}<nav aria-label="Main">${several(6, (n) => menu(site, pages.slice(n * 8, n * 8 + 8)))}</nav></header>
<main id="content">${content}</main>
<footer ${classes(site)}>${menu(site, pages.slice(30))}${menu(site, elsewhere)}${menu(site, skipped)}<p>&copy; ${sentences(site, 2)}</p></footer>
${several(6, () => linkedScript(random))}${several(8, () => script(random, random.between(5, 90)))}</body></html>`;
}

/** The nth page of a site of `size` pages. */
export function generatedPage(n, size) {
  const random = seeded(n);
  const anyPage = () => pathOf(random.between(0, size - 1));
  const headline = phrase(random, 6, 11);
  const published = new Date(Date.UTC(2024, 0, random.between(1, 700), random.between(0, 23))).toISOString();
  const paragraph = () =>
    `<p>${sentences(random, 1)} ${random.one([
      `<a href="${anyPage()}">${phrase(random, 2, 4)}</a>`,
      `<strong>${phrase(random, 2, 4)}</strong>`,
      `<em>${phrase(random, 1, 3)}</em>`,
    ])} ${sentences(random, random.between(1, 2))}</p>\n`;
  const part = () =>
    `<h2 id="${random.token(6)}">${phrase(random, 3, 7)}</h2>${several(random.between(2, 6), paragraph)}${wrapped(random, 3, `<figure>${picture(random)}<figcaption>${phrase(random, 5, 10)}</figcaption></figure>`)}`;
  const article = `<article ${classes(random)}><h1>${headline}</h1><time datetime="${published}">${published.slice(0, 10)}</time>${several(random.between(3, 7), part)}</article>`;
  const related = several(random.between(18, 30), (place) => card(random, anyPage(), place < 5 ? "h3" : "h4"));
  const about = {
    title: `${headline} | Site`,
    description: phrase(random, 16, 24),
    path: pathOf(n),
    data: { "@type": "Article", headline, datePublished: published, dateModified: published },
  };
  return framed(random, about, `${wrapped(random, 6, article)}<aside>${related}</aside>`, size);
}
