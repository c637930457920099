import type { Lookup } from "./hash-set.ts";
import { WORD, type Words } from "./words.ts";

const RUN_WORDS = 8;

/**
 * Each kind is hashed from a seed of its own. A heading of more than `longest` words is still caught as text.
 */
const KINDS = {
  text: { seed: 1, longest: 0 },
  heading: { seed: 2, longest: 64 },
  free: { seed: 3, longest: 500 },
};
type Kind = keyof typeof KINDS;

/** A 48-bit hash of the words from `from` up to `to`, out of two independent 32-bit lanes. */
export function hashPhrase(kind: Kind, ids: number[], from: number, to: number): number {
  let high = KINDS[kind].seed;
  let low = ~high;
  for (let at = from; at < to; at++) {
    const id = ids[at] ?? 0;
    high = Math.imul(high ^ id, 0x85ebca6b);
    high ^= high >>> 15;
    low = Math.imul(low + id, 0xc2b2ae35);
    low ^= low >>> 13;
  }
  return (high >>> 16) * 2 ** 32 + (low >>> 0);
}

/** What to store for a phrase that counts only as a whole: its hash, and a hash that says which length to try. */
export function hashWhole(kind: Kind, ids: number[]): number[] {
  if (ids.length === 0 || ids.length > KINDS[kind].longest) return [];
  return [hashPhrase(kind, ids, 0, ids.length), hashLength(kind, ids.length)];
}

function hashLength(kind: Kind, length: number): number {
  return hashPhrase(kind, [length, 0], 0, 2);
}

/** Visits each place where the words spell a phrase stored by `hashWhole`. */
export function findWhole(kind: Kind, { ids }: Words, has: Lookup, visit: (from: number, to: number) => void): void {
  for (let length = Math.min(KINDS[kind].longest, ids.length); length > 0; length--) {
    if (!has(hashLength(kind, length))) continue;
    for (let from = 0; from + length <= ids.length; from++) {
      if (has(hashPhrase(kind, ids, from, from + length))) visit(from, from + length);
    }
  }
}

/** Visits the shortest run of eight words that starts at each word. */
export function eachRun({ ids, weights }: Words, visit: (hash: number, from: number, to: number) => void): void {
  for (let from = 0, to = 0, weight = 0; ; weight -= weights[from++] ?? 0) {
    while (weight < RUN_WORDS * WORD && to < ids.length) weight += weights[to++] ?? 0;
    if (weight < RUN_WORDS * WORD) return;
    visit(hashPhrase("text", ids, from, to), from, to);
  }
}

/** Page and draft both lose their free phrases, so that these neither count as copying nor hide it. */
export function withoutFree(words: Words, has: Lookup): Words {
  const free = new Uint8Array(words.ids.length);
  findWhole("free", words, has, (from, to) => free.fill(1, from, to));
  if (!free.includes(1)) return words;
  const keep = (list: number[]): number[] => list.filter((_, at) => !free[at]);
  return { ids: keep(words.ids), weights: keep(words.weights), starts: keep(words.starts), ends: keep(words.ends) };
}
