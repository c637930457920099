import { systemClock } from "@mannerly/core/clock";
import { cpuMs } from "../harness/serve.ts";
import { meteredDynamo } from "./dynamo-meter.ts";

/** SQS bills each 64 KB of a call as a request. */
const SQS_REQUEST_BYTES = 65_536;

/** Counts everything that AWS would bill a worker for. */
export function createMeter() {
  let counts = {};
  let cpuBefore = cpuMs();
  function count(name, amount) {
    counts[name] = (counts[name] ?? 0) + amount;
  }
  const countSqs = (fifo, requests) => count(fifo ? "fifoRequests" : "standardRequests", requests);

  return {
    around: ({ dynamodb, sqs, send }) => ({
      dynamodb: meteredDynamo(dynamodb, count),
      sqs: {
        send(command) {
          const { input } = command;
          count("sqsCalls", 1);
          countSqs(input.QueueUrl.endsWith(".fifo"), Math.ceil(JSON.stringify(input).length / SQS_REQUEST_BYTES));
          return sqs.send(command);
        },
      },
      send(request) {
        count("siteRequests", 1);
        return send(request);
      },
      clock: {
        ...systemClock,
        sleep(ms) {
          count("sleptMs", ms);
          return systemClock.sleep(ms);
        },
      },
      telemetry: {
        event(event) {
          count("events", 1);
          count("eventBytes", JSON.stringify(event).length);
        },
        fault(error) {
          count("faults", 1);
          console.error(error);
        },
      },
    }),

    /** Lambda receives each message by itself, and deletes it unless the handler hands it back. */
    invoked(queue, response) {
      count("invocations", 1);
      countSqs(queue !== "jobs", response.batchItemFailures.length > 0 ? 1 : 2);
      return response;
    },

    /** The counts since the last call. */
    take() {
      const taken = { ...counts, cpuMs: cpuMs() - cpuBefore };
      counts = {};
      cpuBefore = cpuMs();
      return taken;
    },
  };
}
