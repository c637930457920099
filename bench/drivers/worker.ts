import { startEngines } from "@mannerly/cli/local/engines";
import { poll } from "@mannerly/cli/local/poller";
import { startChild } from "../harness/child.ts";
import { awsEnvironment } from "./aws-environment.ts";
import { backendAt } from "./backend.ts";
import { servicesAt } from "./installation.ts";

/**
 * Starts a worker, while this process stands in for AWS. It also stands in for Lambda's event source mapping, which
 * receives and deletes the messages and hands over each event, unless the worker has its `ownPoller`.
 */
export async function startWorker(
  { ports },
  { ownPoller = false, atOnce = 128, bucketPort, execArgv = [], ...options } = {},
) {
  const { port } = await startEngines({ queues: true });
  const worker = startChild("worker", { env: awsEnvironment(bucketPort ?? port), execArgv });
  await worker.call("open", { port, ports, ...options });
  if (ownPoller) await worker.call("poll");
  else {
    for (const queue of ["jobs", "paced", "prompt"])
      poll(servicesAt(port), queue, (_services, event) => worker.call("invoke", queue, event), atOnce);
  }
  return { ...worker, ...backendAt(port) };
}
