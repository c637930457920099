// What shops write beside an amount, and call its element, in the larger shopping languages. All in lower case.

const anyOf = (words: string): string => `(?<![a-zà-žа-я])(?:${words.trim().replace(/\s*\n\s*/g, "|")})`;
/** A label stands just before its amount, with at most a short word such as "price" between. */
const label = (words: string): RegExp =>
  new RegExp(`${anyOf(words)}(?![a-zà-žа-я])(?: (?:price|of|de|von))?[\\s:.*(]*$`);

export const FORMER_LABEL = label(`
  was|list|regular|original|retail|previous|old|normal|compare at|rrp|msrp|m\\.?r\\.?p|reg|orig
  antes|anterior|pvpr?|preço original|precio habitual|statt|uvp|bisher|vorher|au lieu de|avant|prix conseillé
  listino|prezzo consigliato|adviesprijs|běžná cena|старая цена|原價|原价|定價|定価|建議售價|市價`);

export const CURRENT_LABEL = label(`
  price|now|sale|only|preço|por|precio|ahora|oferta|prix|preis|jetzt|nur|prezzo|prijs|pris|cena|цена|fiyat
  特價|售價|价格|価格|판매가`);

/** Savings, instalments, delivery charges and thresholds. */
export const OTHER_LABEL = new RegExp(
  `(?:${
    label(`
  saves?|saving|savings|discount|economize|economia|poupe|desconto|ahorras?|ahorro|économisez|sparen|ersparnis
  risparmi|risparmia|экономия|скидка|выгода
  over|above|under|up to|spend|acima|superiores a|dès|dopo|oltre|worth
  shipping|delivery|postage|frete|entrega|portes|envío|livraison|versand|versandkosten|spedizione|доставка|運費
  \\d ?x|payments|instal+ments|parcelas|vezes|cuotas|fois|raten|emi|每期
  (?:ex|excl|excluding|without|sem|sin|ohne|bez|brez)\\.? (?:vat|tax|gst|iva|mwst|dph|ddv)`).source
  }|(?:^|\\n| )[+−-]$|\\+ $)`,
);

export const OTHER_SUFFIX = new RegExp(
  `^[ *)]*(?:(?:/|per |por |pro |par |al |a )\\s?(?:\\d+ ?)?${anyOf(`
  mo|month|week|mês|mes|mois|monat|mese|мес|kg|g|l|ml|oz|fl|lb|litre|liter|count`)}|${anyOf(`
  off|discount|cashback|shipping|delivery|postage|de desconto|de descuento|de réduction|rabatt|de frete|versand
  sem juros|sin interés|monthly|mtl|x ?\\d+|ht|(?:ex|excl|excluding)\\.? (?:vat|tax|gst)`)})(?![a-zà-žа-я])`,
);

export const PRICE_NAME = /price|pre[cç]o|precio|prix|preis|prezzo|prijs|\bpris|\bcena|fiyat/;
export const CURRENT_NAME = /\b(sales?|special|final|current|now|new|offer|our|actual|main|best|selling|por)(price)?\b/;
export const FORMER_NAME =
  /\b(old|was|previous|prev|before|compare|rrp|msrp|mrp|uvp|crossed|antigo|barre)(price)?\b|strike|line ?through|\b(list|original|retail) ?price|price (list|original)\b/;
export const OTHER_NAME =
  /\b(saving|savings|save|shipping|delivery|frete|instal+ments?|parcel\w*|cuotas?|financ\w*|monthly|per unit|subtotal|warranty)\b/;

export const BUY_BUTTON = new RegExp(
  `^${anyOf(`
  add to (?:shopping )?(?:cart|bag|basket|trolley)|buy(?: it)? now|buy$|comprar|adicionar|añadir|agregar|ajouter au|acheter
  in den (?:warenkorb|einkaufswagen)|kaufen|aggiungi al|acquista|in winkelwagen|do koszyka|do košíku|kupi
  купить|в корзину|sepete ekle|加入購物車|加入购物车|カートに`)}`,
  "gim",
);
