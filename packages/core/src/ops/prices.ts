/** AWS's on-demand list prices in US dollars, before any free tier. They were not checked against a bill. */
export const PRICES = {
  asOf: "2027-01",
  region: "us-east-1",
  lambdaCall: 0.2 / 1e6,
  /** On arm64. */
  lambdaGbSecond: 0.0000133334,
  sqsRequest: 0.4 / 1e6,
  sqsFifoRequest: 0.5 / 1e6,
  dynamoWriteUnit: 0.625 / 1e6,
  dynamoReadUnit: 0.125 / 1e6,
  dynamoGbMonth: 0.25,
  s3Put: 5 / 1e6,
  logGb: 0.5,
} as const;

export interface Consumption {
  invocations: number;
  gbSeconds: number;
  fifoRequests: number;
  writeUnits: number;
  readUnits: number;
}

/** What one turn, which is one request to a site, takes on average. */
export const TURN = { writeUnits: 4.5, readUnits: 4, fifoRequests: 3, memoryGb: 0.25 } as const;

/** A job does not record how long its requests took, so an estimate assumes this. */
export const USUAL_REQUEST_MS = 500;

/** In US dollars. */
export function costOf(used: Consumption): number {
  return (
    used.invocations * PRICES.lambdaCall +
    used.gbSeconds * PRICES.lambdaGbSecond +
    used.fifoRequests * PRICES.sqsFifoRequest +
    used.writeUnits * PRICES.dynamoWriteUnit +
    used.readUnits * PRICES.dynamoReadUnit
  );
}

/** What so many requests cost on AWS, in US dollars. Storage, logs, pictures and a model's tokens are apart. */
export function estimateCost(requests: number, requestMs = USUAL_REQUEST_MS): number {
  const { memoryGb, ...units } = TURN;
  return requests * costOf({ ...units, invocations: 1, gbSeconds: (memoryGb * requestMs) / 1000 });
}
