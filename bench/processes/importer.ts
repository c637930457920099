// A process that has loaded nothing yet.
import { cpuMs, serve } from "../harness/serve.ts";

serve({
  async load(modules) {
    const before = cpuMs();
    for (const module of modules) await import(module);
    return cpuMs() - before;
  },
});
