import { formatDecimal, readAmount } from "./amount.ts";
import { isNode, type Node, stringOf, termOf, valuesOf } from "./schema-values.ts";

export interface Offer {
  price?: string;
  /** The other reading of a price such as "24.990", where the point may be decimal or group thousands. */
  alternative?: string;
  /** A currency's code or sign. */
  sign?: string;
  availability?: string;
  sku?: string;
  /** The product or variant on offer. */
  product?: Node;
  /** Whether the page's address asks for this variant. */
  named?: boolean;
}

type Resolve = (value: unknown) => unknown[];

const AVAILABILITIES =
  "InStock OutOfStock PreOrder PreSale BackOrder SoldOut Discontinued LimitedAvailability InStoreOnly OnlineOnly MadeToOrder Reserved".split(
    " ",
  );
const UNAVAILABLE = /OutOfStock|SoldOut|Discontinued/;
const NOT_THE_PRICE = /list|strike|msrp|srp|regular|minimum|invoice|installment|downpayment|fee/i;
const MAX_OFFERS = 300;

/** The products' priced offers: the variant that the address names, or else all, those in stock first. */
export function readOffers(products: Node[], resolve: Resolve, url: string): Offer[] {
  const asked = URL.canParse(url) ? [...new URL(url).searchParams] : [];
  const offers: Offer[] = [];
  for (const product of products) {
    const nodes = resolve(product.offers ?? product.offer ?? (product.price ? product : [])).filter(isNode);
    // The loop also visits the offers that it adds, which are those inside an `AggregateOffer`.
    for (const node of nodes) {
      if (offers.length >= MAX_OFFERS) break;
      nodes.push(...resolve(node.offers).filter(isNode));
      const specification = resolve(node.priceSpecification).filter(isNode).find(isCurrentPrice);
      const offer = toOffer({
        price: node.price ?? node.Price ?? node.lowPrice ?? specification?.price ?? specification?.minPrice,
        priceCurrency: node.priceCurrency ?? specification?.priceCurrency ?? product.priceCurrency,
        availability: node.availability,
      });
      const sku = stringOf(node.sku ?? product.sku);
      const query =
        stringOf(node.url ?? product.url)
          ?.slice(0, 2000)
          .split(/[?&#]/) ?? [];
      const named = asked.some(([key, value]) => value === sku || query.includes(`${key}=${value}`));
      offers.push({ ...offer, sku, product, named });
    }
  }
  const priced = offers.filter((offer) => offer.price);
  const named = priced.filter((offer) => offer.named);
  const rank = (offer: Offer): number => Number(UNAVAILABLE.test(offer.availability ?? ""));
  return ([named, priced].find((list) => list.length > 0) ?? offers).sort((a, b) => rank(a) - rank(b));
}

function isCurrentPrice(node: Node): boolean {
  const kind = `${termOf(node.priceType)} ${termOf(node.priceComponentType)}`;
  return !NOT_THE_PRICE.test(kind) && !node.validForMemberTier && !/delivery|payment/i.test(termOf(node["@type"]));
}

export function toOffer(fields: { price: unknown; priceCurrency: unknown; availability: unknown }): Offer {
  const written = stringOf(fields.price)?.slice(0, 100) ?? "";
  const code = stringOf(fields.priceCurrency)?.slice(0, 8);
  const amount = written.startsWith("-") ? undefined : readAmount(`${written} ${code ?? ""}`);
  const [, whole, fraction] = /^(\d+)\.(\d+)$/.exec(written) ?? [];
  const literal = whole && formatDecimal(whole, fraction);
  const isNumber = typeof valuesOf(fields.price)[0] === "number";
  const [price, alternative] = isNumber && literal ? [literal, amount?.value] : [amount?.value, literal];
  const term = termOf(fields.availability)
    .replace(/[\s_-]/g, "")
    .toLowerCase();
  return {
    // Shops write 0 for "ask us".
    ...(Number(price) > 0 && { price, alternative }),
    sign: code ?? amount?.sign,
    availability: AVAILABILITIES.find((each) => each.toLowerCase() === term),
  };
}
