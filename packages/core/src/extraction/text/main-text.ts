import type { Page } from "../page.ts";

/** The page's main content. */
export function mainText(page: Page, _format: "text" | "markdown"): string {
  return page.visibleText;
}
