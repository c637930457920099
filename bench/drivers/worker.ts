import { startEngines } from "@mannerly/cli/local/engines";
import { poll } from "@mannerly/cli/local/poller";
import { lambdaHeapFlags } from "../../test/kit/lambda-heap.ts";
import { startChild } from "../harness/child.ts";
import { awsEnvironment } from "./aws-environment.ts";
import { backendAt } from "./backend.ts";
import { servicesAt } from "./installation.ts";

export const FUNCTION_MB = 256;
export const HEAP_FLAGS = lambdaHeapFlags(FUNCTION_MB);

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
