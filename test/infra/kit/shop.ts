import { html } from "../../kit/pages.ts";

export const PROSE =
  "Our marzipan is rolled by hand each morning from almonds that grow on the hill behind the kitchen.";
/** One pixel. */
export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

/** A site whose home page sells one product, with one picture. */
export function shopRoutes(picture = PNG) {
  const offers = { price: "12.50", priceCurrency: "EUR" };
  const product = { "@type": "Product", name: "Marzipan", description: PROSE, image: "/sweet.png", offers };
  const head = `<script type="application/ld+json">${JSON.stringify(product)}</script>`;
  return {
    "/": html("Marzipan", { head, body: `<p>${PROSE}</p>` }),
    "/sweet.png": { type: "image/png", body: picture },
  };
}
