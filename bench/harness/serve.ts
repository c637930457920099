// A child's side of the calls.
import { readFileSync, writeFileSync } from "node:fs";

/** User and system time of all the process's threads: the garbage collector, zlib and LevelDB count too. */
export function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** On Linux `maxRSS` starts from the parent's size at the fork, and `VmHWM` does not. */
export function peakMb() {
  const kibibytes =
    process.platform === "linux"
      ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1])
      : process.resourceUsage().maxRSS;
  return kibibytes / 1024;
}

let profiler: import("node:inspector/promises").Session;

const gauges = {
  cpuMs,
  peakMb,
  async startProfile() {
    profiler = new (await import("node:inspector/promises")).Session();
    profiler.connect();
    await profiler.post("Profiler.enable");
    await profiler.post("Profiler.start");
  },
  async saveProfile(file) {
    writeFileSync(file, JSON.stringify((await profiler.post("Profiler.stop")).profile));
  },
};

export function serve(methods = {}) {
  const all = { ...gauges, ...methods };
  process.on("disconnect", () => process.exit(1));
  process.on("message", async ({ id, method, values }) => {
    try {
      process.send({ id, value: await all[method](...values) });
    } catch (error) {
      process.send({ id, error: error.message });
    }
  });
}
