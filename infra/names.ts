/** The installation's name in logs, and the one dimension of its metrics. */
export const SERVICE = `${$app.name}-${$app.stage}`;

/** A physical name, for what core's resources.ts does not name. */
export function nameOf(part: string): string {
  return `${SERVICE}-${part}`;
}

/** SST's name for a component: `jobs` becomes `Jobs`. */
export function componentOf(part: string): string {
  return part.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
}

export function mapValues<Key extends string, From, To>(
  record: Record<Key, From>,
  make: (value: From, key: Key) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(record).map(([key, value]) => [key, make(value, key as Key)]);
  return Object.fromEntries(entries);
}
