import type { FetchKind } from "../config/kinds.ts";
import type { Planner } from "./planner.ts";

/** Loaded on first use, so that a cold function pays only for the kind that woke it. */
export const PLANNERS: Record<FetchKind, () => Promise<Planner>> = {
  site: async () => (await import("./crawl/site.ts")).site,
  competitor: async () => (await import("./crawl/competitor.ts")).competitor,
  cited: async () => (await import("./cited.ts")).cited,
  product: async () => (await import("./product.ts")).product,
  access: async () => (await import("./report/access.ts")).access,
  audit: async () => (await import("./report/audit.ts")).audit,
  verify: async () => (await import("./report/verify.ts")).verify,
};
