import type { MessageOf } from "../../messages/message.ts";
import { hashOf } from "../../storage/keys.ts";
import { crawlPlanner } from "./crawl.ts";
import { type Metadata, metadataOf } from "./page-record.ts";

/** A competitor's text goes no further than this function: only its hash does, to tell a later change. */
export const competitor = crawlPlanner<MessageOf<"competitor">>((page) => {
  const fields: Metadata = metadataOf(page);
  return { fields, hash: hashOf(`${fields.title}\n${fields.description}\n${page.visibleText}`) };
});
