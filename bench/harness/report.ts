import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg, totalmem } from "node:os";
import { join } from "node:path";
import { settings } from "./settings.ts";

const manifest = (...folder) => JSON.parse(readFileSync(join(settings.root, ...folder, "package.json"), "utf8"));

export const peerVersion = (name) => manifest("bench/node_modules", name).version;

function outputOf(command, ...args) {
  try {
    return execFileSync(command, args, { cwd: settings.root, encoding: "utf8", stdio: "pipe", timeout: 5000 }).trim();
  } catch {
    return "";
  }
}

export function heading(args) {
  // Node does not know the names of all Arm processors.
  const processor = /Model name:\s*(.+)/.exec(outputOf("lscpu"))?.[1] ?? cpus()[0]?.model;
  const commit = outputOf("git", "describe", "--always", "--dirty");
  const peers = Object.keys(manifest("bench").dependencies).map((name) => `${name} ${peerVersion(name)}`);
  return `# Mannerly's benchmark

- Command: \`${["npm run bench", ...(args.length > 0 ? ["--", ...args] : [])].join(" ")}\`, on ${new Date().toISOString().slice(0, 10)}
- Hardware: ${availableParallelism()} cores of ${processor}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${process.platform} ${process.arch}; load ${loadavg()[0].toFixed(2)} at the start
- Versions: Mannerly ${manifest().version}${commit && ` (${commit})`}, Node ${process.versions.node}, ${peers.join(", ")}
- Pages: ${settings.pages ? "saved" : "generated from a seed"}, served on loopback by a process whose CPU is not counted
- Where a figure has a range, it is the median of several, with the least and the most${settings.quick ? "\n- **A quick run: the loads are smaller than the goals state, and the figures are rough**" : ""}
`;
}

function table([head, ...body]) {
  const line = (cells) => `| ${cells.map((cell) => cell ?? "").join(" | ")} |`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...body.map(line)].join("\n");
}

export function section(name, title, { rows = [], tables = [], notes = [], error }, seconds) {
  const verdict = (met) => (met === undefined ? "" : met ? "met" : "**missed**");
  const figures = rows.map(({ measure, goal, figure, beside, met }) => [measure, goal, figure, beside, verdict(met)]);
  const parts = [
    `## ${title} (\`${name}\`, ${Math.round(seconds)} s)`,
    error && `**Not measured.** ${error}`,
    rows.length > 0 && table([["Measure", "Goal", "Figure", "Beside", "Verdict"], ...figures]),
    ...tables.map(table),
    notes.map((note) => `- ${note}`).join("\n"),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
