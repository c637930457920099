// The command as the tests run it, with gauges that the benchmark can read.
import { writeFileSync } from "node:fs";
import { peakMb, serve } from "../harness/serve.ts";

serve();
process.on("exit", () => writeFileSync("peak-mb", String(peakMb())));
await import("../../test/kit/command-entry.ts");
