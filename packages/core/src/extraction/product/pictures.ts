import { type Headline, likenessTo } from "./headline.ts";
import { type Box, type Layout, lineage, namesOf } from "./layout.ts";
import { type Rendition, renditionsOf, toRendition } from "./picture-address.ts";
import type { Regions } from "./regions.ts";

export interface PictureSources {
  layout: Layout;
  regions: Regions;
  headline: Headline | undefined;
  title: string;
  base: string;
  /** From the product's own markup. */
  listed: string[];
  /** For link previews, which may be the shop's logo or a crop. */
  previews: string[];
}

interface ShownPicture {
  box: Box;
  renditions: Rendition[];
  score: number;
}

const MAX_PICTURES = 20;
const MAX_CANDIDATES = 150;
const WEIGHTS = { alt: 3, gallery: 1.5, main: 1.5, zoom: 1, large: 2, small: -2, hidden: -1, preview: 2, headline: 3 };
const LIKELY = 2.5;

const NOT_A_PHOTO =
  /(?<![a-z])(logo|logotipo|(fav)?icon|sprite|placeholder|no[-_]?(image|photo)|spinner|loader|loading|spacer|blank|pixel|transparent|badge|banner|flag|payment|rating|avatar|swatch)s?(?![a-z])/g;
const GALLERY = /gallery|galeria|carousel|slide|swiper|\b(product|pdp|item) ?(image|img|photo|media|picture)/;
const MAIN = /\b(main|primary|hero|featured|large|big|zoom\w*)\b/;
const THUMBNAIL = /thumb|swatch/;

/** The product's pictures, main one first, each at the best size that the page names. */
export function choosePictures(sources: PictureSources): string[] {
  const { base, title, regions } = sources;
  const declared = (addresses: string[]): Rendition[] =>
    addresses
      .slice(0, MAX_CANDIDATES)
      .flatMap((address) => toRendition(address, base) ?? [])
      .filter(({ url }) => isPhoto(fileOf(url), title));
  const listed = declared(sources.listed);
  const previews = declared(sources.previews);
  const shown = findShownPictures(sources, [...listed, ...previews]);
  const main = shown.reduce<ShownPicture | undefined>(
    (best, each) => (each.score > (best?.score ?? LIKELY) ? each : best),
    undefined,
  );

  const pictures: Rendition[][] = [];
  const add = (renditions: Rendition[], isSame = isSamePicture): void => {
    const known = pictures.find((others) => others.some((other) => renditions.some((each) => isSame(each, other))));
    if (known) known.push(...renditions.slice(0, 1));
    else pictures.push([...renditions]);
  };
  for (const rendition of listed) add([rendition], (a, b) => a.key === b.key);
  if (main) for (const { renditions } of [main, ...galleryOf(main, shown, regions)]) add(renditions);
  for (const rendition of previews) {
    if (!main && listed.length === 0) add([rendition]);
    else pictures.find((each) => each.some((other) => isSamePicture(other, rendition)))?.push(rendition);
  }
  return [...new Set(pictures.map((renditions) => renditions.reduce(larger).url))].slice(0, MAX_PICTURES);
}

function findShownPictures(
  { layout, regions, headline, title, base }: PictureSources,
  declared: Rendition[],
): ShownPicture[] {
  const likeness = likenessTo(title);
  const distanceOf = (box: Box): number => Math.abs(box.start - (headline?.box.start ?? 0));
  const near = new Set(
    layout.pictures
      .slice(0, MAX_CANDIDATES * 20)
      .filter((box) => !regions.isElsewhere(box))
      .sort((a, b) => distanceOf(a) - distanceOf(b))
      .slice(0, MAX_CANDIDATES),
  );
  return layout.pictures.flatMap((box) => {
    if (!near.has(box) || !isPhoto(namesOf(box).replace(/loading|placeholder/g, ""), title)) return [];
    const renditions = renditionsOf(box, base).filter(({ url }) => isPhoto(fileOf(url), title));
    if (renditions.length === 0) return [];
    const { alt = "", width, height } = box.element.attribs;
    const side = Math.min(...[width, height].map((each) => Number(each) || Number.POSITIVE_INFINITY));
    const size = Number.isFinite(side) ? side : renditions.at(-1)?.width;
    if (side < 40) return [];
    const names = lineage(box, 6)
      .filter((each) => !regions.holdsHeadline(each))
      .map(namesOf);
    const score =
      WEIGHTS.alt * likeness(alt.slice(0, 300)) +
      WEIGHTS.gallery * Number(GALLERY.test(names.join())) +
      WEIGHTS.main * Number(MAIN.test(names.slice(0, 4).join())) +
      WEIGHTS.zoom * Number(/zoom|large/.test(Object.keys(box.element.attribs).join())) +
      WEIGHTS.large * Number(size !== undefined && size >= 280) +
      WEIGHTS.small * Number(size === undefined ? THUMBNAIL.test(names.slice(0, 4).join()) : size < 150) +
      WEIGHTS.hidden * Number(box.hidden) +
      WEIGHTS.preview * Number(declared.some((other) => renditions.some((each) => isSamePicture(each, other)))) +
      WEIGHTS.headline * (500 / (500 + distanceOf(box))) -
      2 * Number(box.element.name !== "img");
    return { box, renditions, score };
  });
}

/** The pictures that share the main one's part of the page, and its server. */
function galleryOf(main: ShownPicture, shown: ShownPicture[], regions: Regions): ShownPicture[] {
  const gallery = lineage(main.box).findLast((box) => !regions.holdsHeadline(box) && box.end - box.start < 500);
  const hostOf = ({ renditions }: ShownPicture): string | undefined => renditions[0]?.key.split("/", 1)[0];
  return shown.filter(
    (each) => each !== main && hostOf(each) === hostOf(main) && gallery && lineage(each.box).includes(gallery),
  );
}

function isSamePicture(a: Rendition, b: Rendition): boolean {
  return a.key === b.key || (a.name !== undefined && a.name === b.name);
}

/** An address that names no size is most often the original. */
function larger(best: Rendition, other: Rendition): Rendition {
  return best.width !== undefined && (other.width ?? (other.key === best.key ? 1000 : 0)) > best.width ? other : best;
}

/** A "Logo T-shirt" may well have "logo" in the name of its photograph. */
function isPhoto(name: string, title: string): boolean {
  return [...name.matchAll(NOT_A_PHOTO)].every(([, word = ""]) => title.toLowerCase().includes(word));
}

function fileOf(url: string): string {
  return (url.split("?", 1)[0] ?? "").split("/").slice(3).slice(-2).join("/").toLowerCase();
}
