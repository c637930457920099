/** Choices that are the same on every run and machine (the mulberry32 generator). */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  function fraction() {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }
  const between = (least, most) => least + Math.floor(fraction() * (most - least + 1));
  return {
    fraction,
    between,
    one: (choices) => choices[between(0, choices.length - 1)],
    /** The first choices are far the most likely, as a language's words are. */
    common: (choices) => choices[Math.floor(choices.length ** fraction()) - 1],
    token: (length) => Array.from({ length }, () => between(0, 35).toString(36)).join(""),
  };
}

export const several = (count, make, separator = "") =>
  Array.from({ length: count }, (_, n) => make(n)).join(separator);
