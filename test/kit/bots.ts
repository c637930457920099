const bot = (token, policy) => ({
  token,
  userAgent: `${token}/1.0 (+https://bots.example/${token})`,
  contact: `${token}@bots.example`,
  policy,
});

export const BOTS = {
  /** The default policy. */
  polite: bot("PoliteBot", {}),
  /** For tests that are not about pace. */
  quick: bot("QuickBot", { delayMs: 0 }),
  importer: bot("import-bot", { jobs: ["product"], delayMs: 0, maxRedirects: 4 }),
  auditor: bot("AuditBot", {
    jobs: ["audit", "verify"],
    robots: "report",
    delayMs: 0,
    maxCrawlDelayMs: 0,
    concurrency: 4,
    maxRedirects: 3,
    maxPageBytes: 800_000,
    browserRetry: true,
  }),
};

/** The bots, with `quick` under a changed policy. */
export const botsWith = (policy) => ({
  ...BOTS,
  quick: { ...BOTS.quick, policy: { ...BOTS.quick.policy, ...policy } },
});
