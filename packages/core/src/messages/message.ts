import * as z from "zod";
import { MAX_ADDRESS_LENGTH, parseAddress } from "../addresses/address.ts";
import { MAX_PAGES } from "../config/config.ts";
import { CONTROL_KINDS, FETCH_KINDS } from "../config/kinds.ts";

const MAX_METADATA_BYTES = 4096;
const MAX_START_URLS = 1000;

export const nameSchema = z
  .string()
  .min(1)
  .max(200)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, "must not hold control characters");

const address = z
  .string()
  .max(MAX_ADDRESS_LENGTH)
  .transform((typed, context) => {
    const url = parseAddress(typed);
    if (!url) context.addIssue("is not a web address, such as https://example.com/");
    return url?.href ?? z.NEVER;
  });

const url = address.describe("An address; https if it has no scheme");
const startUrls = z.array(address).max(MAX_START_URLS).optional().describe("Fetched before all else");
const globs = z.array(z.string().min(1).max(256)).max(100).optional();
const locale = z.enum(["en", "pt"]).default("en").describe("The language of the findings");

const common = {
  id: nameSchema.optional().describe("Idempotency key, unique in the installation; made up if absent"),
  bot: nameSchema.optional().describe("A key of `bots`; optional where there is one"),
  tenant: nameSchema.default("default").describe("The customer"),
  runAt: z.iso
    .datetime({ offset: true, error: "must be an ISO time with a zone, such as 2027-03-05T09:00:00Z" })
    .optional()
    .describe("The job starts within about a minute after this time"),
  metadata: z
    .record(z.string(), z.unknown())
    .refine(
      (value) => Buffer.byteLength(JSON.stringify(value)) <= MAX_METADATA_BYTES,
      `is over the limit of ${MAX_METADATA_BYTES} bytes`,
    )
    .optional()
    .describe("Echoed in the result and the event"),
};

const crawl = {
  ...common,
  url,
  startUrls,
  maxPages: z.int().min(1).optional().describe("Lowers the bot's cap"),
  include: globs.describe("Path globs; only links that match one are followed"),
  exclude: globs.describe("Path globs; links that match one are not followed"),
  maxDepth: z.int().min(0).optional().describe("Links away from a start address; a sitemap counts as one"),
};

const brandName = z.string().trim().min(1).max(200);
const brand = z.strictObject({ name: brandName, aliases: z.array(brandName).max(50).optional() });

export const messageSchema = z.discriminatedUnion(
  "kind",
  [
    z.strictObject({ kind: z.literal("site"), ...crawl, format: z.enum(["text", "markdown"]).default("text") }),
    z.strictObject({ kind: z.literal("competitor"), ...crawl }),
    z.strictObject({
      kind: z.literal("cited"),
      ...common,
      urls: z.array(address).min(1).max(MAX_PAGES),
      brands: z.array(brand).max(5000).default([]),
    }),
    z.strictObject({ kind: z.literal("access"), ...common, url, locale }),
    z.strictObject({
      kind: z.literal("product"),
      ...common,
      runAt: z.never("is not allowed: a product is fetched only while a person waits").optional(),
      url,
      maxPictures: z.int().min(0).max(20).default(6).describe("How many pictures to download"),
    }),
    z.strictObject({
      kind: z.literal("audit"),
      ...common,
      url,
      locale,
      language: z
        .string()
        .regex(/^[a-z]{2,3}(?:[-_][a-z\d]{2,8}){0,3}$/i, "must be a language tag such as pt or en-GB")
        .optional()
        .describe("The language of the questions; else the home page's"),
      refreshQuestions: z.boolean().default(false).describe("Write new questions even if some are kept"),
    }),
    z.strictObject({
      kind: z.literal("verify"),
      ...common,
      url,
      locale,
      against: nameSchema.optional().describe("The id of an earlier report, to say which findings are fixed"),
    }),
    z.strictObject({
      kind: z.literal("track"),
      ...common,
      url,
      startUrls,
      mentions: z.number().min(0).max(1e12).default(0).describe("Ranks the tenant's competitors"),
    }),
    z.strictObject({ kind: z.literal("untrack"), ...common, url }),
    z.strictObject({ kind: z.literal("cancel"), ...common, job: nameSchema.describe("An id of the same tenant") }),
    z.strictObject({ kind: z.literal("erase"), ...common, tenant: nameSchema.describe("The customer to erase") }),
  ],
  `must be one of ${[...FETCH_KINDS, ...CONTROL_KINDS].join(", ")}`,
);

/** A message as a backend writes it. */
export type MessageInput = z.input<typeof messageSchema>;
/** A message once accepted: it has an id, and its defaults are filled in. */
export type Message = z.output<typeof messageSchema> & { id: string };
export type MessageOf<Kind extends Message["kind"]> = Extract<Message, { kind: Kind }>;
