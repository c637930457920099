// Only compiled, against the installed package. Each expected error fails the check if a type has decayed to `any`.
import { type JobEvent, Mannerly, MannerlyError, type Message, type PageRecord } from "mannerly/client";

const mannerly = new Mannerly({ jobsQueue: process.env.JOBS_QUEUE });
const message: Message = { kind: "cited", urls: ["example.com"], brands: [{ name: "Acme" }] };

export const id: string = await mannerly.send(message);
export const ids: string[] = await mannerly.send([message]);
const job = await mannerly.run({ kind: "product", url: "example.com/mug" });
export const price: string | undefined = job.product?.price;
export const pages: PageRecord[] = job.pages;
export const requests = (event: JobEvent): number => (event.type === "job.finished" ? event.usage.requests : 0);

// @ts-expect-error A site job has one address.
await mannerly.send({ kind: "site", urls: ["example.com"] });
// @ts-expect-error A product is never scheduled.
await mannerly.run({ kind: "product", url: "example.com", runAt: "2027-03-05T09:00:00Z" });
// @ts-expect-error A rejection has no usage.
await mannerly.listen((event) => event.usage);
// @ts-expect-error A word count is a number.
for await (const page of mannerly.pages(job)) page.wordCount?.trim();
// @ts-expect-error There is no such severity.
job.report?.findings.some(({ severity }) => severity === "fatal");
// @ts-expect-error A verdict has passages.
(await mannerly.copyCheck(job, "draft")).quotes;
// @ts-expect-error There is no such code.
new MannerlyError("unknown", "");
