import { html } from "../kit/pages.ts";

/** The header of a 2 x 2 GIF, which is all that is read of a picture. */
export const PICTURE = { type: "image/gif", body: Buffer.from("GIF89a\x02\x00\x02\x00\x00\x00\x00;", "latin1") };

export function productPage(name, image) {
  const product = { "@type": "Product", name, image, offers: { price: "9.90", priceCurrency: "EUR" } };
  return html(name, { head: `<script type="application/ld+json">${JSON.stringify(product)}</script>` });
}
