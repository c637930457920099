import { fold } from "./fold.ts";

/** A text's words as parallel lists, since a large page has hundreds of thousands. */
export interface Words {
  /** A hash of each word, whatever its case, accents and apostrophes. */
  ids: number[];
  /** How much of a word each one is, where a whole word weighs `WORD`. */
  weights: number[];
  starts: number[];
  ends: number[];
}

/** Scripts without spaces are read by the character: two Han make a word, as do three kana or Thai letters. */
export const WORD = 6;
const HAN = /[\u3400-\u9fff\uf900-\ufaff\u{20000}-\u{323af}]/u;
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\uff66-\uff9f]/;

const FNV_OFFSET = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

/** What a character adds to a word. One of weight 0, such as an apostrophe, continues a word but cannot start one. */
interface Letter {
  folded: string;
  weight: number;
}

/** By code point, filled as characters are met; `null` divides words. */
const letters: (Letter | null | undefined)[] = new Array(0x10000);

export function readWords(text: string): Words {
  const words: Words = { ids: [], weights: [], starts: [], ends: [] };
  for (let at = 0; at < text.length; ) {
    const start = at;
    const weight = letterAt(text, at)?.weight;
    if (!weight) {
      at++;
      continue;
    }
    let id = FNV_OFFSET;
    let end = at;
    for (let letter = letterAt(text, at); letter; letter = letterAt(text, at)) {
      if (at > start && letter.weight && (weight < WORD || letter.weight < WORD)) break;
      for (let n = 0; n < letter.folded.length; n++) id = Math.imul(id ^ letter.folded.charCodeAt(n), FNV_PRIME);
      at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
      if (letter !== APOSTROPHE) end = at;
    }
    // The letters of "R$" and "US$" are part of a sign.
    if (text[at] === "$" && /^[a-z]{1,3}$/i.test(text.slice(start, at))) continue;
    words.ids.push(id);
    words.weights.push(weight);
    words.starts.push(start);
    words.ends.push(end);
  }
  return words;
}

const APOSTROPHE: Letter = { folded: "", weight: 0 };

function letterAt(text: string, at: number): Letter | null {
  const code = text.codePointAt(at) ?? 0;
  if (letters[code] === undefined) letters[code] = classify(String.fromCodePoint(code));
  return letters[code];
}

function classify(character: string): Letter | null {
  if (/['’ʼ]/.test(character)) return APOSTROPHE;
  if (!/[\p{L}\p{Nd}\p{M}\p{Cf}]/u.test(character)) return null;
  const folded = fold(character).normalize("NFD");
  if (/[\p{M}\p{Cf}]/u.test(character)) return { folded, weight: 0 };
  return { folded, weight: HAN.test(character) ? WORD / 2 : UNSPACED.test(character) ? WORD / 3 : WORD };
}
