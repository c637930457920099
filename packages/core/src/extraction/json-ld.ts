export interface JsonLd {
  /** Top-level and `@graph` nodes, in document order. */
  nodes: Record<string, unknown>[];
  /** How many blocks did not parse. */
  broken: number;
}

export function readJsonLd(blocks: string[]): JsonLd {
  const result: JsonLd = { nodes: [], broken: 0 };
  for (const block of blocks) {
    try {
      for (const node of [JSON.parse(block.replace(/[\n\r\t]/g, " "))].flat()) {
        for (const each of [node, node?.["@graph"]].flat())
          if (each && typeof each === "object") result.nodes.push(each);
      }
    } catch {
      result.broken++;
    }
  }
  return result;
}
