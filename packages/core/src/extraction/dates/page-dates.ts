import type { Page } from "../page.ts";

export interface PageDates {
  published?: string;
  modified?: string;
}

/** When the page says that it was published and last changed. */
export function pageDates(page: Page): PageDates {
  const read = (key: string): string | undefined => page.meta.get(key)?.[0]?.match(/^\d{4}-\d\d-\d\d/)?.[0];
  return { published: read("article:published_time"), modified: read("article:modified_time") };
}
