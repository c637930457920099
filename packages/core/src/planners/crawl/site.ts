import { mainText } from "../../extraction/text/main-text.ts";
import type { MessageOf } from "../../messages/message.ts";
import { hashOf } from "../../storage/keys.ts";
import { crawlPlanner } from "./crawl.ts";
import { metadataOf } from "./page-record.ts";

export const site = crawlPlanner<MessageOf<"site">>((page, { format }) => {
  const plain = mainText(page, "text");
  const fields = { ...metadataOf(page), text: format === "text" ? plain : mainText(page, format) };
  // The plain text is hashed in either format, so that a change of format is no change of the page.
  return { fields, hash: hashOf(`${fields.title}\n${fields.description}\n${plain}`) };
});
