import type { Page } from "../page.ts";
import { readWords } from "../wording/words.ts";
import { type Box, type Layout, lineage, textIn } from "./layout.ts";

/** Where the page shows the product's name. The price and the main picture are near it. */
export interface Headline {
  text: string;
  box: Box;
}

export const MAX_TITLE = 300;
const MAX_CANDIDATES = 3000;
const BONUS_BY_TAG: Record<string, number> = { h1: 0.6, h2: 0.2, h3: 0.1 };

/** The heading, or failing that the text, that is most like the page's title. */
export function findHeadline(page: Page, layout: Layout): Headline | undefined {
  const likenesses = titlesOf(page).map(likenessTo);
  const headings = layout.headings.slice(0, MAX_CANDIDATES).map((box) => ({ ...box, box }));
  const best = (candidates: Layout["runs"], least: number): Headline | undefined => {
    let found: Headline | undefined;
    for (const { start, end, box } of candidates) {
      if (end - start < 2 || end - start > MAX_TITLE * 2) continue;
      const text = textIn(layout, { start, end }, MAX_TITLE);
      const likeness = Math.max(0, ...likenesses.map((like) => like(text)));
      const isLink = box.linksAway || lineage(box, 3).some((each) => each.element.name === "a" && each.linksAway);
      const score = likeness + (BONUS_BY_TAG[box.element.name] ?? 0) - (box.hidden ? 0.4 : 0) - (isLink ? 0.25 : 0);
      if (score > least) [found, least] = [{ text, box }, score];
    }
    return found;
  };
  return best(headings, 0.75) ?? best([...headings, ...layout.runs.slice(0, MAX_CANDIDATES)], 0.4);
}

export function titlesOf(page: Page): string[] {
  return [page.meta.get("og:title")?.[0], page.title].flatMap((title) => title?.slice(0, MAX_TITLE) || []);
}

/** Measures the share of words that a text has in common with this one, from 0 to 1 (Dice's coefficient). */
export function likenessTo(model: string): (text: string) => number {
  const known = new Set(readWords(model).ids);
  return (text) => {
    const words = [...new Set(readWords(text).ids)];
    return (2 * words.filter((word) => known.has(word)).length) / (known.size + words.length || 1);
  };
}
