import { type Amount, findAmounts } from "./amount.ts";
import { type Box, boxAt, type Layout, lineage, namesOf } from "./layout.ts";
import * as words from "./price-words.ts";
import type { Regions } from "./regions.ts";

export interface ShownPrice extends Amount {
  /** `other` is a saving, an instalment, a delivery charge or another product's price. */
  role: "current" | "former" | "other";
  /** How much it looks like the product's own price; see `WEIGHTS`. */
  score: number;
}

const WEIGHTS = { priceName: 2, currentName: 1, label: 1, noSign: -2, inSentence: -2, hidden: -3, headline: 4, buy: 2 };

/** The stretch of text around the headline in which prices are looked for, in characters. */
const BEFORE = 4000;
const AFTER = 12_000;
const MAX_AMOUNTS = 400;
const LABEL_REACH = 40;
/** Signs that are also words, units or model names: "TOP 10", "6 ft", "R5". */
const DOUBTFUL_SIGN = /^(all|top|cup|amd|php|gel|pen|sos|try|mad|ft|r|р|din|dh|dt|br|kn|rm|tl)$/i;

/** The amounts that the page shows around its headline, each with its role and score. */
export function findShownPrices(layout: Layout, regions: Regions, headline: Box | undefined): ShownPrice[] {
  const offset = Math.max(0, (headline?.start ?? 0) - BEFORE);
  const text = layout.text.slice(offset, offset + BEFORE + AFTER);
  const buyButtons = [...text.matchAll(words.BUY_BUTTON)]
    .map(({ index }) => index)
    .filter((index) => !lineage(boxAt(layout, offset + index), 1).some(regions.isElsewhere));
  const prices: ShownPrice[] = [];
  for (const amount of findAmounts(text)) {
    const box = boxAt(layout, offset + amount.start + text.slice(amount.start, amount.end).search(/\d/));
    if (!box || Number(amount.value) === 0 || prices.length >= MAX_AMOUNTS) continue;
    const before = text.slice(Math.max(0, amount.start - LABEL_REACH), amount.start).toLowerCase();
    const after = text.slice(amount.end, amount.end + LABEL_REACH).toLowerCase();
    const rest = `${before.slice(before.lastIndexOf("\n") + 1)}${after.split("\n", 1)[0]}`;
    const hasSign = amount.sign !== undefined && !DOUBTFUL_SIGN.test(amount.sign);
    if (!amount.sign && box.end - box.start > amount.end - amount.start + 3) continue;

    const wrappers = lineage(box, 5).filter((each) => each.end - each.start < 200 && !regions.holdsHeadline(each));
    const isNamedPrice = words.PRICE_NAME.test(
      wrappers
        .slice(0, hasSign ? 5 : 2)
        .map(namesOf)
        .join(),
    );
    if (!hasSign && !isNamedPrice && !(amount.sign && amount.value.includes("."))) continue;
    // Only an element that holds this amount and little else can say what kind of amount it is.
    const own = wrappers.filter((each) => countAmounts(layout, each) <= 1);
    const names = own.map(namesOf).join();

    const fromHeadline = headline ? offset + amount.start - headline.end : AFTER;
    const score =
      WEIGHTS.priceName * Number(isNamedPrice) +
      WEIGHTS.currentName * Number(isNamedPrice && words.CURRENT_NAME.test(names)) +
      WEIGHTS.label * Number(words.CURRENT_LABEL.test(before)) +
      WEIGHTS.noSign * Number(!amount.sign) +
      WEIGHTS.inSentence * Number(rest.length > LABEL_REACH * 0.75 && box.end - box.start > LABEL_REACH) +
      WEIGHTS.hidden * Number(box.hidden) +
      WEIGHTS.headline * nearness(fromHeadline, 600) +
      WEIGHTS.buy * Math.max(0, ...buyButtons.slice(0, 20).map((index) => nearness(index - amount.end, 300)));

    let role: ShownPrice["role"] = "current";
    if (words.OTHER_LABEL.test(before) || words.OTHER_SUFFIX.test(after) || words.OTHER_NAME.test(names))
      role = "other";
    if (wrappers.some(isStruck) || words.FORMER_NAME.test(names) || words.FORMER_LABEL.test(before)) role = "former";
    if (regions.isElsewhere(box)) role = "other";
    prices.push({ ...amount, role, score });
  }
  markReductions(prices, text);
  return prices;
}

/** 1 for no distance and a half at `half` characters. What comes too early counts as four times as far. */
function nearness(distance: number, half: number): number {
  return half / (half + (distance < 0 ? -4 * distance : distance));
}

function countAmounts({ text }: Layout, { start, end }: Box): number {
  return new Set(findAmounts(text.slice(start, end)).flatMap(({ sign, value }) => (sign ? value : []))).size;
}

function isStruck({ element: { name, attribs } }: Box): boolean {
  return name === "del" || name === "s" || name === "strike" || /line-through/i.test(attribs.style ?? "");
}

/** A style sheet, which is not read, strikes out the higher of two prices that stand side by side. */
function markReductions(prices: ShownPrice[], text: string): void {
  prices.forEach((second, at) => {
    const first = prices[at - 1];
    if (first?.role !== "current" || second.role !== "current" || first.sign !== second.sign) return;
    if (!/^\s*(-?\d+ ?%|por:?|now:?)?\s*$/i.test(text.slice(first.end, second.start))) return;
    const [low, high] = Number(first.value) < Number(second.value) ? [first, second] : [second, first];
    const ratio = Number(low.value) / Number(high.value);
    if (ratio === 1 || ratio < 0.25 || low.score < high.score - 1.5) return;
    high.role = "former";
    low.score = Math.max(low.score, high.score);
  });
}
