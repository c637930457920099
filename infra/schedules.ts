import { functions } from "./functions.ts";

new sst.aws.CronV2("Tick", { schedule: "rate(1 minute)", function: functions.tick.arn });

// A crawl's id is made of its week and its site, so a retry or a second delivery starts nothing twice.
// These retries are for a failure to invoke the function. Lambda retries one that has run and failed.
new sst.aws.CronV2("Refresh", {
  schedule: "cron(5 0 ? * MON *)",
  timezone: "UTC",
  function: functions.refresh.arn,
  retries: 20,
});
