export const list = (length, make) => Array.from({ length }, (_, n) => make(n));
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** Takes a figure `count` times, one after another. */
export async function repeat(count, take) {
  const values = [];
  for (let n = 0; n < count; n++) values.push(await take(n));
  return values;
}

export async function elapsedMs(work) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** Three significant digits, or all those before the point. */
export function written(value, unit = "") {
  const digits = Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  const number = value.toLocaleString("en-US", digits);
  if (unit === "$") return `$${value.toFixed(2)}`;
  return /^[a-z]/i.test(unit) ? `${number} ${unit}` : number + unit;
}

/** A median, with the range where there are several values. */
export function spread(values, unit) {
  const range = `${written(Math.min(...values))} to ${written(Math.max(...values))}`;
  return written(median(values), unit) + (values.length > 1 ? ` (${range})` : "");
}

const bound = (words, holds) => (limit) => ({ words, limit, holds: (value) => holds(value, limit) });
export const under = bound("under", (value, limit) => value < limit);
export const atMost = bound("at most", (value, limit) => value <= limit);
export const atLeast = bound("at least", (value, limit) => value >= limit);

/** A row of the report. Of several values, the median is judged. */
export function row(measure, values, unit, goal?, beside?) {
  const all = [values].flat();
  if (all.length === 0 || !all.every(Number.isFinite)) throw new Error(`"${measure}" has no figure`);
  return {
    measure,
    figure: spread(all, unit),
    beside,
    goal: goal && `${goal.words} ${written(goal.limit, unit)}`,
    met: goal?.holds(median(all)),
  };
}

/** A row whose goal is a multiple of another contender's figure, taken in the same run. */
export function rowAgainst(measure, values, unit, other, goal?) {
  const ratio = median([values].flat()) / median([other.values].flat());
  const { figure } = row(measure, values, unit);
  return {
    ...row(measure, ratio, "×", goal, `${other.name}: ${spread([other.values].flat(), unit)}`),
    figure: `${figure}, ${written(ratio, "×")}`,
  };
}
