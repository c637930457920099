import type { Page } from "../page.ts";
import { currenciesOf, resolveCurrency } from "./currency.ts";
import type { Offer } from "./offers.ts";
import type { ShownPrice } from "./shown-prices.ts";

/** The least score at which the page's text alone gives a price. */
const LIKELY = 3;
/** The score at which it also outweighs markup that the page does not bear out. */
const CERTAIN = 5.5;

/** The price among what the markup offers and the page shows. `offers` come in order of trust. */
export function choosePrice(offers: Offer[], shown: ShownPrice[], trusted: boolean): Offer | undefined {
  const current = shown.filter(({ role }) => role === "current").sort((a, b) => b.score - a.score);
  const best = current[0] && current[0].score >= LIKELY ? current[0] : undefined;
  const fromPage = best && { price: best.value, sign: best.sign };
  const [first] = offers;
  if (!first) return fromPage;
  if (first.named) return first;

  for (const { value } of current) {
    for (const offer of offers) {
      const price = [offer.price, offer.alternative].find((each) => Number(each) === Number(value));
      if (price) return { ...offer, price };
    }
  }
  if (!best) return first;
  const ratio = Number(first.price) / Number(best.value);
  const isFormer =
    ratio > 1 && shown.some(({ role, value }) => role === "former" && Number(value) === Number(first.price));
  const isInCents = Math.abs(ratio - 100) < 1e-6;
  return isFormer || isInCents || (!trusted && best.score >= CERTAIN) ? { ...first, ...fromPage } : first;
}

/** The currency of a sign. For one that several countries use, the page's other statements decide. */
export function chooseCurrency(
  sign: string | undefined,
  offers: Offer[],
  page: Page,
  scripts: string[],
): string | undefined {
  if (sign && currenciesOf(sign).length === 1) return resolveCurrency(sign);
  const declared = offers.flatMap((offer) => resolveCurrency(offer.sign ?? "") ?? []);
  const hints = [...declared, ...scriptCurrency(scripts)];
  if (!sign || currenciesOf(sign).length === 0) return hints[0];
  const domain = /^[^/]*\/\/[^/]*\.([a-z]{2})(?::\d+)?(?:\/|$)/.exec(page.url)?.[1];
  const region = /[-_]([a-z]{2})$/i.exec(page.language ?? "")?.[1] ?? page.meta.get("og:locale")?.[0]?.split("_")[1];
  // ".co" is Colombia's, but mostly used by others.
  const countries = [domain === "co" ? undefined : domain, region, COUNTRY_BY_LANGUAGE[page.language ?? ""]];
  return resolveCurrency(sign, [...hints, ...countries.flatMap((country) => country?.toUpperCase() || [])]);
}

const COUNTRY_BY_LANGUAGE: Record<string, string> = {
  ja: "JP",
  sv: "SE",
  da: "DK",
  nb: "NO",
  no: "NO",
  ru: "RU",
  ro: "RO",
};

/** Shop software and analytics tags state the currency in a script. Several different ones are a menu. */
function scriptCurrency(scripts: string[]): string[] {
  const found = scripts.flatMap(
    (script) => script.match(/(?<=[cC]urrency(?:_?[cC]ode)?["']?\s?[:=]\s?["'])[A-Z]{3}\b/g) ?? [],
  );
  return new Set(found).size === 1 ? currenciesOf(found[0] ?? "") : [];
}
