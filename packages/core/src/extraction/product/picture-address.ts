import type { Element } from "domhandler";
import { type Box, lineage, PICTURE_FILE } from "./layout.ts";

/** One size of a picture. */
export interface Rendition {
  url: string;
  /** In pixels, where the markup or the address says so. */
  width?: number;
  /** Equal for the sizes of one picture. */
  key: string;
  /** The file's name less its size, where that is unusual enough to tell the picture in any folder. */
  name?: string;
}

const MAX_ADDRESS = 2000;
const MAX_SRCSET = 20;
const WIDTH_BY_WORD: Record<string, number> = {
  thumb: 100,
  thumbs: 100,
  thumbnail: 100,
  thumbnails: 100,
  mini: 100,
  compact: 160,
  small: 200,
  medium: 400,
  large: 800,
  big: 800,
  grande: 800,
  zoom: 1500,
  original: 2000,
};
const SIZE = String.raw`\d{2,4}x\d{0,4}|x\d{3,4}|${Object.keys(WIDTH_BY_WORD).join("|")}`;
const SIZE_IN_PATH = new RegExp(
  [
    String.raw`/(?:${SIZE}|[whcqf]_[^/,]*,[^/]*|[wh][_/]\d{2,4})(?=/)`,
    String.raw`[-_]w\d{2,4}[-_]h\d{2,4}`,
    String.raw`(?<=[^/])[-_.](?:${SIZE}|\d{3,4}w)(?:_crop_[a-z]+)?(?=(?:@\dx)?$)|@\dx$`,
    // Image servers that append their resizing orders to the name: "mug._SX500_.jpg".
    String.raw`\._[^/.]*_$`,
  ].join("|"),
  "g",
);
const RENDERING_PARAMETER =
  /^(w|h|wid|hei|s[wh]|(im|max)?(width|height)|size|resize|fit|crop|scale|dpr|q|qlt|quality|fm|fmt|format|auto|v|ver|version|\$.*|op_.*|resmode)$/;

/** Resolves an address, and refuses what is not a raster picture on the web. */
export function toRendition(address: string | undefined, base: string, width?: number): Rendition | undefined {
  if (!address?.trim() || address.length > MAX_ADDRESS || !URL.canParse(address, base)) return undefined;
  const url = new URL(address, base);
  if (!/^https?:$/.test(url.protocol) || /\.(svg|ico|mp4|webm)$/i.test(url.pathname)) return undefined;
  url.hash = url.username = url.password = "";
  if (url.href.length > MAX_ADDRESS || url.href === base) return undefined;

  const path = url.pathname.toLowerCase().replace(/(\.(jpe?g|png|webp|avif|gif))+$/, "");
  const bare = path.replace(SIZE_IN_PATH, "");
  const query = [...url.searchParams].filter(([key]) => !RENDERING_PARAMETER.test(key.toLowerCase())).join();
  const file = bare.slice(bare.lastIndexOf("/") + 1);
  const size =
    /[?&](?:w|wid|sw|(?:im|max)?width)=(\d+)/i.exec(url.search)?.[1] ?? path.match(SIZE_IN_PATH)?.at(-1) ?? "";
  return {
    url: url.href,
    width: width ?? (Number(/\d{2,4}/.exec(size)) || WIDTH_BY_WORD[size.slice(1)]),
    key: `${url.host}${bare}?${query}`,
    name:
      file.length >= 6 && /\d{3}|[-_][^-_]+[-_]/.test(file) && (PICTURE_FILE.test(url.pathname) || !query)
        ? file
        : undefined,
  };
}

export function isSamePicture(a: Rendition, b: Rendition): boolean {
  return a.key === b.key || (a.name !== undefined && a.name === b.name);
}

const NOT_A_PHOTO =
  /(?<![a-z])(logo|logotipo|(?:fav)?icon|sprite|placeholder|no[-_]?(?:image|photo)|spinner|loader|loading|lazy|spacer|blank|pixel|transparent|badge|banner|flag|payment|rating|star|avatar|swatch)s?(?![a-z])/g;

/** Judges by the file's name and folder. A "Logo T-shirt" may well have "logo" in the name of its photograph. */
export function isPhoto({ key }: Rendition, title: string): boolean {
  const file = (key.split("?", 1)[0] ?? "").split("/").slice(1).slice(-2).join("/");
  return [...file.matchAll(NOT_A_PHOTO)].every(([, word = ""]) => title.toLowerCase().includes(word));
}

const LARGE_ATTRIBUTE = /zoom|large|full|hi(gh)?-?res|big|master/;
const LAZY_ATTRIBUTE = /^data-.*(src|lazy|original|image|img)/;
const PICTURE_SERVER = /^(https?:)?\/.{0,100}(image|img|media|photo|cdn)/i;

/** Every address that an element gives for its picture, the best first: zoom, `srcset`, lazy loading, `src`. */
export function renditionsOf(box: Box, base: string): Rendition[] {
  const { attribs } = box.element;
  const data = (pattern: RegExp): string[] =>
    Object.keys(attribs)
      .filter((key) => pattern.test(key) && !key.includes("srcset"))
      .slice(0, 3)
      .map((key) => attribs[key]?.slice(0, MAX_ADDRESS + 1).replace("{width}", "1200") ?? "")
      // These attributes also hold zoom levels, JSON and links to pages.
      .filter((value) => !/[{}]/.test(value) && (PICTURE_FILE.test(value) || PICTURE_SERVER.test(value)));
  const link = lineage(box, 4).find(({ element, pictures }) => element.name === "a" && pictures <= 2)?.element.attribs
    .href;
  const zoomed = [...data(LARGE_ATTRIBUTE), ...(link && PICTURE_FILE.test(link) ? [link] : [])];
  const background = /url\(\s*["']?([^"')]+)/.exec(attribs.style ?? "")?.[1];
  const plain = [attribs["data-src"], ...data(LAZY_ATTRIBUTE), attribs.src ?? background];
  const sets = [box.element, ...sourcesOf(box)].flatMap(readSrcset).sort((a, b) => b.size - a.size);
  return [
    ...zoomed.map((address) => toRendition(address, base)),
    ...sets.slice(0, 1).map(({ address, size }) => toRendition(address, base, size > 10 ? size : undefined)),
    ...plain.map((address) => toRendition(address, base)),
  ].filter((rendition) => rendition !== undefined);
}

function sourcesOf({ parent }: Box): Element[] {
  if (parent?.element.name !== "picture") return [];
  return parent.element.children.slice(0, MAX_SRCSET).filter((child) => "attribs" in child);
}

/** An address may hold commas, so only one that follows a space or a size ends an entry. */
function readSrcset({ attribs }: Element): { address: string; size: number }[] {
  const srcset = (attribs["data-srcset"] ?? attribs["data-lazy-srcset"] ?? attribs.srcset ?? "").slice(0, 10_000);
  return srcset.split(/(?<=\s[\d.]{1,6}[wx]\s?),|,\s/, MAX_SRCSET).flatMap((entry) => {
    const [address, size = "1"] = entry.trim().split(/\s+/);
    return address ? { address, size: Number.parseFloat(size) || 1 } : [];
  });
}
