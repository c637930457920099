import { pageKey } from "../../addresses/link.ts";
import type { Past } from "../planner.ts";

/** `named` by the message, a `link` on a page, `listed` in a sitemap, or itself a `sitemap`. */
export type Source = "named" | "link" | "listed" | "sitemap";

/** The lowest score is fetched first. */
export type Entry = [url: string, source: Source, depth: number, score: number];

export interface CrawlNote {
  entries: Entry[];
  earlier?: NonNullable<Past["crawl"]>["pages"];
}

/** All that the notes add up to. It only grows, so a warm function folds in just the new ones. */
interface Index {
  notes: number;
  entries: Entry[];
  positions: Map<string, number>;
  sections: Map<string, number>;
  earlier: Map<string, NonNullable<CrawlNote["earlier"]>[number]>;
}

const indexes = new WeakMap<readonly CrawlNote[], Index>();

function indexOf(notes: readonly CrawlNote[]): Index {
  const index: Index = indexes.get(notes) ?? {
    notes: 0,
    entries: [],
    positions: new Map(),
    sections: new Map(),
    earlier: new Map(),
  };
  indexes.set(notes, index);
  for (const note of notes.slice(index.notes)) {
    for (const page of note.earlier ?? []) index.earlier.set(pageKey(page[0]), page);
    for (const entry of note.entries) {
      index.positions.set(pageKey(entry[0]), index.entries.push(entry) - 1);
      const section = sectionOf(entry[0], entry[1], entry[2]);
      index.sections.set(section, (index.sections.get(section) ?? 0) + 1);
    }
  }
  index.notes = notes.length;
  return index;
}

/**
 * Pages of one section compete with each other, so that an archive or a calendar cannot crowd out the rest.
 * A section is a first folder, or one path with all its queries. Each top-level page that the start page
 * links to is a section of its own; those found later, such as the posts of a flat blog, share one.
 */
function sectionOf(url: string, source: Source, depth: number): string {
  if (source === "sitemap" || source === "named") return source;
  const [, folder = "", rest, query] =
    /^[^/]*\/\/[^/]*\/(?:[a-z]{2}(?:-[a-zA-Z]{2})?\/)?([^/?]*)\/?([^?])?[^?]*(\?)?/.exec(url) ?? [];
  const name = folder.replace(/\d+/g, "#");
  if (rest) return `${name}/`;
  return query || (source === "link" && depth <= 1) ? name : "/";
}

/** A crawl's addresses as one turn sees them: the stored ones, those that it adds, and which have been taken. */
export class Frontier {
  readonly added: Entry[] = [];
  readonly #index: Index;
  readonly #positions = new Map<string, number>();
  readonly #taken: number[];

  constructor(notes: readonly CrawlNote[], taken: string) {
    this.#index = indexOf(notes);
    this.#taken = [...Buffer.from(taken, "base64")];
  }

  /** One bit for each entry. */
  get taken(): string {
    return Buffer.from(this.#taken).toString("base64");
  }

  get earlier(): Index["earlier"] {
    return this.#index.earlier;
  }

  has(key: string): boolean {
    return this.#positionOf(key) !== undefined;
  }

  wasTaken(key: string): boolean {
    const position = this.#positionOf(key);
    return position !== undefined && this.#isTaken(position);
  }

  count(source: Source): number {
    return this.#index.sections.get(source) ?? 0;
  }

  add(entry: Entry): number {
    const position = this.#index.entries.length + this.added.push(entry) - 1;
    this.#positions.set(pageKey(entry[0]), position);
    return position;
  }

  /** Marks an address as dealt with, whether or not it was waiting. */
  take(url: string): void {
    const position = this.#positionOf(pageKey(url)) ?? this.add([url, "named", 0, 0]);
    this.#taken[position >> 3] = (this.#taken[position >> 3] ?? 0) | (1 << (position & 7));
  }

  /** The entries not yet taken, best first. */
  waiting(): Entry[] {
    const all = this.#index.entries.concat(this.added);
    return all.filter((_, position) => !this.#isTaken(position)).sort((a, b) => a[3] - b[3]);
  }

  /**
   * Scores new addresses by depth and by how many of their section came before, and adds those that are among
   * the best `room` of all that wait. The rest would never be reached, and are not worth a write.
   */
  admit(urls: string[], source: Source, depth: number, room: number): string[] {
    if (urls.length === 0) return urls;
    const ranks = new Map<string, number>();
    const scored = urls.map((url): Entry => {
      const section = sectionOf(url, source, depth);
      const rank = ranks.get(section) ?? this.#index.sections.get(section) ?? 0;
      ranks.set(section, rank + 1);
      return [url, source, depth, depth + rank + (source === "listed" ? 1 : 0)];
    });
    const best = new Set(
      this.waiting()
        .concat(scored)
        .sort((a, b) => a[3] - b[3])
        .slice(0, room),
    );
    const admitted = scored.filter((entry) => best.has(entry));
    for (const entry of admitted) this.add(entry);
    return admitted.map(([url]) => url);
  }

  #positionOf(key: string): number | undefined {
    return this.#index.positions.get(key) ?? this.#positions.get(key);
  }

  #isTaken(position: number): boolean {
    return Boolean((this.#taken[position >> 3] ?? 0) & (1 << (position & 7)));
  }
}
