import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence and notice files of every library that esbuild put into a bundle. Each text is given once. */
export function noticesOf(metafiles) {
  const inputs = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap((output) => Object.keys(output.inputs));
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const librariesByText = new Map();
  for (const folder of [...folders].sort()) {
    const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const texts = readdirSync(folder)
      .filter((file) => /^(?:licen[cs]e|notice|copying)\b/i.test(file))
      .map((file) => readFileSync(join(folder, file), "utf8").trim());
    const by = author ? ` Its author is ${author.name ?? author}.` : "";
    const text = texts.join("\n\n") || `Published under ${license}, with no licence file of its own.${by}`;
    librariesByText.set(text, [...(librariesByText.get(text) ?? []), `${name} ${version} (${license})`]);
  }
  const sections = [...librariesByText].map(([text, libraries]) => `${[...new Set(libraries)].join("\n")}\n\n${text}`);
  return `${["These libraries are bundled into this folder.", ...sections].join(`\n\n${"=".repeat(80)}\n\n`)}\n`;
}
