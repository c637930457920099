import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { sqsEngine } from "../src/local/sqs-engine.ts";

test("the engine's own look at the end of a pause takes no message", async () => {
  const engine = await sqsEngine();
  onTestFinished(engine.close);
  const call = async (action, input) => {
    const headers = { "content-type": "application/x-amz-json-1.0", "x-amz-target": `AmazonSQS.${action}` };
    return (await engine.call({ ...headers, host: "127.0.0.1" }, input)).body;
  };
  const Attributes = { FifoQueue: "true", DelaySeconds: "1" };
  const { QueueUrl } = await call("CreateQueue", { QueueName: "mannerly-local-paced.fifo", Attributes });
  const Entries = [{ Id: "0", MessageBody: "wake", MessageGroupId: "group", MessageDeduplicationId: "once" }];
  await call("SendMessageBatch", { QueueUrl, Entries });
  await sleep(1100);
  expect(await call("ReceiveMessage", { QueueUrl, MessageSystemAttributeNames: ["All"] })).toMatchObject({
    Messages: [{ Body: "wake", Attributes: { ApproximateReceiveCount: "1" } }],
  });
});
