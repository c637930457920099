// A backend that holds the stack's backend policy, and knows only the stack's outputs.
import { DeleteMessageCommand, ReceiveMessageCommand, SendMessageCommand } from "@aws-sdk/client-sqs";
import { eventually } from "../../kit/pages.ts";

export function backendOf({ stack, functions, clientsOf }) {
  const { sqs } = clientsOf("backend");
  const { jobsQueue, resultsQueue } = stack.outputs;
  const events = new Map();

  async function readEvents() {
    const asked = { QueueUrl: resultsQueue, MaxNumberOfMessages: 10 };
    for (const { Body, ReceiptHandle } of (await sqs.send(new ReceiveMessageCommand(asked))).Messages ?? []) {
      const event = JSON.parse(Body);
      events.set(event.id, event);
      await sqs.send(new DeleteMessageCommand({ QueueUrl: resultsQueue, ReceiptHandle }));
    }
  }

  /** Returns the message's id. The bot is `quick` and the tenant `acme`, unless the message says otherwise. */
  async function send(message) {
    const whole = { id: crypto.randomUUID(), bot: "quick", tenant: "acme", ...message };
    await sqs.send(new SendMessageCommand({ QueueUrl: jobsQueue, MessageBody: JSON.stringify(whole) }));
    return whole.id;
  }

  async function eventOf(id) {
    await eventually(() => readEvents().then(() => events.has(id)));
    return events.get(id);
  }

  return {
    send,
    eventOf,
    run: async (message) => eventOf(await send(message)),
    call: (call) => functions.api.invoke({ tenant: "acme", ...call }),
  };
}
