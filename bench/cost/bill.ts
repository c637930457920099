import { PRICES, TURN } from "@mannerly/core/ops/prices";

/** What cannot be counted on loopback. */
export const ASSUMED = {
  siteMs: 300,
  dynamoCallMs: 6,
  sqsCallMs: 15,
  /** Lambda gives one vCPU at 1,769 MB, and a smaller function its share. */
  cpuShare: (TURN.memoryGb * 1024) / 1769,
};

/** From a meter's counts: what one page uses, and what a million cost. */
export function billOf(counts, pages) {
  const each = (name) => (counts[name] ?? 0) / pages;
  const billedMs =
    each("siteRequests") * ASSUMED.siteMs +
    each("dynamoCalls") * ASSUMED.dynamoCallMs +
    each("sqsCalls") * ASSUMED.sqsCallMs +
    each("cpuMs") / ASSUMED.cpuShare +
    each("sleptMs");
  const perPage = {
    "DynamoDB writes": each("writeUnits") * PRICES.dynamoWriteUnit,
    "DynamoDB reads": each("readUnits") * PRICES.dynamoReadUnit,
    SQS: each("fifoRequests") * PRICES.sqsFifoRequest + each("standardRequests") * PRICES.sqsRequest,
    "Lambda's time": (billedMs / 1000) * TURN.memoryGb * PRICES.lambdaGbSecond,
    "Lambda's calls": each("invocations") * PRICES.lambdaCall,
    Logs: (each("logBytes") / 2 ** 30) * PRICES.logGb,
  };
  return {
    each,
    billedMs,
    dollars: Object.fromEntries(Object.entries(perPage).map(([item, price]) => [item, price * 1e6])),
    storageDollars: (each("storedBytes") / 2 ** 30) * PRICES.dynamoGbMonth * 1e6,
  };
}
