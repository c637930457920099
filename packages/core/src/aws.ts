import { DynamoDBClient, type DynamoDBClientConfig } from "@aws-sdk/client-dynamodb";
import { SQSClient, type SQSClientConfig } from "@aws-sdk/client-sqs";
import { UndiciHttpHandler } from "@smithy/undici-http-handler";
import { Agent } from "undici";

// The warning is about later releases of the SDK on Node 20, and this one is pinned and bundled.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";

export type AwsOptions = Pick<
  DynamoDBClientConfig & SQSClientConfig,
  "endpoint" | "region" | "credentials" | "requestHandler"
>;

/** The SDK has no timeouts of its own, and a call that hangs would hold a domain's group. */
export function timedHandler(timeoutMs: number): UndiciHttpHandler {
  const dispatcher = new Agent({ connectTimeout: timeoutMs, headersTimeout: timeoutMs, bodyTimeout: timeoutMs });
  return new UndiciHttpHandler({ dispatcher });
}

const CALL_TIMEOUT_MS = 3000;

export function awsClients(options: AwsOptions = {}): { dynamodb: DynamoDBClient; sqs: SQSClient } {
  const shared = { cacheMiddleware: true, maxAttempts: 3, requestHandler: timedHandler(CALL_TIMEOUT_MS), ...options };
  return { dynamodb: new DynamoDBClient(shared), sqs: new SQSClient({ ...shared, useQueueUrlAsEndpoint: false }) };
}
