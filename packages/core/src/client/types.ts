// In the package, these names are declared from the JSON Schemas, so that a backend needs no zod.
import type { Result, Summary } from "../results/result.ts";

export type { CopyVerdict, JobList } from "../api/calls.ts";
export type { MessageInput as Message } from "../messages/message.ts";
export type { Finding, Report } from "../reports/schema.ts";
export type { JobEvent, PageRecord, Picture, Product, Summary } from "../results/result.ts";

export type JobResult = Extract<Result, Summary> & { cursor?: string };
