import { typesOf } from "./json-ld.ts";
import type { Page } from "./page.ts";

/** What a page says that it is. Many sites call every page an article, so that alone decides nothing. */
export type Kind = "discussion" | "article" | "product" | "listing" | "home" | "unknown";

const FORUM_ADDRESS = /[/.](?:forums?|threads?|viewtopic|showthread|discussions?|questions|boards?)[/.]/;

export function declaredKind(page: Page): Kind {
  const types = page.jsonLd.nodes.flatMap(typesOf).join(" ");
  const openGraph = page.meta.get("og:type")?.[0] ?? "";
  if (/DiscussionForumPosting|QAPage/.test(types) || FORUM_ADDRESS.test(page.url)) return "discussion";
  if (/^https?:\/\/[^/]+\/?(?:[a-z]{2}(?:-[a-z]{2})?\/?)?$/i.test(page.url)) return "home";
  if (/Article|BlogPosting/.test(types)) return "article";
  if (/CollectionPage|ItemList/.test(types)) return "listing";
  if (/\bProduct/.test(types) || /product(?:\.item)?$/.test(openGraph)) return "product";
  // Where JSON-LD describes the page and names no article, it is the more exact of the two.
  const isPost = page.meta.has("article:published_time") || !/WebPage/.test(types);
  return openGraph === "article" && isPost ? "article" : "unknown";
}
