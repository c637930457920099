import { startEngines } from "@mannerly/cli/local/engines";
import { poll } from "@mannerly/cli/local/poller";
import { startChild } from "../harness/child.ts";
import { awsEnvironment } from "./aws-environment.ts";
import { backendAt } from "./backend.ts";
import { servicesAt } from "./installation.ts";

export const FUNCTION_MB = 256;
/** Lambda's Node runtime gives the young generation a tenth of the function's memory, and the old one the rest. */
export const HEAP_FLAGS = [
  `--max-semi-space-size=${Math.floor(FUNCTION_MB / 20)}`,
  `--max-old-space-size=${FUNCTION_MB - Math.floor(FUNCTION_MB / 10)}`,
];

/**
 * Starts a worker, while this process stands in for AWS. It also stands in for Lambda's event source mapping, which
 * receives and deletes the messages and hands over each event, unless the worker has its `ownPoller`.
 * `asFunction`, it takes one turn at a time within a function's heap.
 */
export async function startWorker({ ports }, { ownPoller = false, asFunction = false, bucketPort, ...options } = {}) {
  const { port } = await startEngines({ queues: true });
  const execArgv = asFunction ? HEAP_FLAGS : [];
  const worker = startChild("worker", { env: awsEnvironment(bucketPort ?? port), execArgv });
  await worker.call("open", { port, ports, ...options });
  if (ownPoller) await worker.call("poll");
  else {
    for (const queue of ["jobs", "paced", "prompt"]) {
      const invoke = (_services, event) => worker.call("invoke", queue, event, asFunction);
      poll(servicesAt(port), queue, invoke, asFunction ? 1 : 128);
    }
  }
  return { ...worker, ...backendAt(port) };
}
