import type { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import type { SQSClient } from "@aws-sdk/client-sqs";
import { LRUCache } from "lru-cache";
import { type Clock, systemClock } from "./clock.ts";
import type { Config } from "./config/config.ts";
import { Denylist } from "./denylist/denylist.ts";
import type { Send } from "./fetching/request.ts";
import { Queues } from "./queues/queues.ts";
import type { Links } from "./resources.ts";
import type { JobEvent } from "./results/result.ts";
import type { PictureStore } from "./storage/pictures.ts";
import { Table } from "./storage/table.ts";

/** What is logged and counted. No page text is ever passed to it. */
export interface Telemetry {
  /** An event of the results queue, without its product, report and metadata. */
  event(event: JobEvent): void;
  fault(error: unknown, context: Record<string, string>): void;
}

/** Everything that a handler touches outside itself. AWS, the local stack and the simulation each supply one. */
export interface Services {
  config: Config;
  table: Table;
  denylist: Denylist;
  queues: Queues;
  pictures: PictureStore;
  send: Send;
  clock: Clock;
  telemetry: Telemetry;
  modelKey?: string;
  /** Set where it is known that no worker from before this time is alive, so that its leases need not be waited out. */
  workersSince?: number;
  /** Set where turns share a thread. It resolves when work that has a whole pause to be done in may go ahead. */
  spareTime?(): Promise<void>;
  /** Values that never change under their key, kept between a warm function's invocations. */
  warm: LRUCache<string, object>;
}

export interface Setup extends Omit<Services, "table" | "denylist" | "queues" | "clock" | "warm"> {
  links: Links;
  dynamodb: Pick<DynamoDBClient, "send">;
  sqs: Pick<SQSClient, "send">;
  clock?: Clock;
}

/** Sizes count characters of JSON, which take a few times as much memory. */
const WARM_SIZE = 12_000_000;

export function createServices({ links, dynamodb, sqs, clock = systemClock, ...rest }: Setup): Services {
  const dynamo = { client: dynamodb, clock };
  return {
    ...rest,
    clock,
    table: new Table(dynamo, links.tables.data),
    denylist: new Denylist(dynamo, links.tables.denylist),
    queues: new Queues(sqs, links.queues),
    warm: new LRUCache({ maxSize: WARM_SIZE, sizeCalculation: (value) => JSON.stringify(value).length }),
  };
}
