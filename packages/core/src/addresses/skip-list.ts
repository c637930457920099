import { unescape as unescapeUtf8 } from "node:querystring";

export type Skip = "file" | "account" | "legal";

const FILE = new RegExp(
  `\\.(?:${[
    "jpe?g|png|gif|webp|avif|svg|ico|bmp|tiff?|heic|psd|eps",
    "pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|csv|epub|ics|vcf|txt",
    "css|m?js|json|xml|rss|atom|map|wasm|webmanifest|woff2?|[ot]tf|eot",
    "mp[34]|m4[av]|wav|og[gv]|flac|webm|avi|mov|mkv|wmv",
    "zip|rar|7z|tar|t?gz|bz2|xz|exe|msi|dmg|apk|deb|rpm|iso",
  ].join("|")})$`,
);

/** Matches a whole path segment, so that `/cart` is skipped and `/cartography` is not. */
const segment = (names: string[]): RegExp => new RegExp(`/(?:${names.join("|")})(?:\\.[a-z]{3,4})?(?:/|$)`);

const ACCOUNT = segment([
  "log-?(?:in|on|out|off)|sign-?(?:in|on|out|up)|register|auth|oauth|sso|wp-login|wp-admin|admin",
  "(?:my-?)?accounts?|(?:forgot|reset|lost)-?password|password-reset|wishlist",
  "(?:shopping-|my-|view-?)?(?:cart|basket)|shopping-bag|check-?out",
  "entrar|sair|cadastro|cadastre-se|(?:minha-?)?conta|area-do-cliente|carrinho|sacola|finalizar-compra",
  "iniciar-sesion|acceder|registro|(?:mi-)?cuenta|carrito|cesta",
  "connexion|se-connecter|deconnexion|inscription|(?:mon-)?compte|panier",
  "anmelden|abmelden|registrieren|(?:mein-)?konto|warenkorb|kasse",
]);

const LEGAL = segment([
  "legal|policies|privacy(?:-(?:policy|notice|statement))?|cookies?(?:-(?:policy|notice|settings))?|gdpr|dpa|eula",
  "tos|terms(?:-(?:of-(?:use|service|sale)|(?:and-)?conditions))?|disclaimer|imprint|(?:refund|returns?)-policy",
  "(?:politicas?|aviso)-(?:de-)?(?:privacidade?|cookies|legal|trocas?|reembolso)[a-z-]*|privacidade?|lgpd|rgpd",
  "term(?:os|inos)(?:-(?:de-(?:uso|servi[a-z]+|utilizacao)|[ey]-condi[a-z]+)[a-z-]*)?|condiciones-(?:generales|de-uso)",
  "mentions-legales|(?:politique-de-)?confidentialite|politique-de-cookies|conditions-(?:generales|d-?utilisation)[a-z-]*",
  "cg[uv]|impressum|datenschutz[a-z]*|agb",
]);

const CART_ACTION =
  /[?&](?:add[-_]to[-_](?:cart|wishlist)=|action=(?:log(?:in|out)|register)|route=(?:account|checkout)(?:\/|%2f))/i;

/** Text in lower case and without accents, as the word lists are written. */
export function plainLetters(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

export function plainPath({ pathname }: URL): string {
  const path = pathname.includes("%") ? plainLetters(unescapeUtf8(pathname)) : pathname.toLowerCase();
  return path.replaceAll("_", "-");
}

/** Why an address does not look like a page worth reading, if it does not. */
export function skipByAddress(url: URL): Skip | undefined {
  const path = plainPath(url);
  if (FILE.test(path)) return "file";
  if (ACCOUNT.test(path) || CART_ACTION.test(url.search)) return "account";
  return LEGAL.test(path) ? "legal" : undefined;
}
