/// <reference path="./.sst/platform/config.d.ts" />

export default $config({
  app({ stage }) {
    const production = stage === "production";
    return { name: "mannerly", home: "aws", protect: production, removal: production ? "retain" : "remove" };
  },
  async run() {
    await import("./infra/subscriptions.ts");
    await import("./infra/schedules.ts");
    await import("./infra/alarms.ts");
    return (await import("./infra/outputs.ts")).outputs;
  },
});
