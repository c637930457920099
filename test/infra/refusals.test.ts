import { expect } from "vitest";
import { BOTS, botsWith } from "../kit/bots.ts";
import { test } from "../kit/fixtures.ts";
import { mockedStack } from "./kit/stack.ts";

const lookalike = { token: "mannerlybot", userAgent: "mannerlybot/1.0", contact: "bot@acme.example" };

test.for([
  ["no config", { config: null }, /there is no .*config\.json/],
  ["the default bot", { config: {} }, "MannerlyBot tells a site's owner nothing"],
  ["the default token among its bots", { config: { bots: { ...BOTS, lookalike } } }, "a token of your own"],
  ["a faulty config", { config: { bots: botsWith({ delay: 5 }) } }, 'bots.quick.policy: unknown key "delay"'],
  ["network.allow but no VPC", { config: { bots: BOTS, network: { allow: ["10.1.0.0/16"] } } }, "MANNERLY_VPC=true"],
  ["nobody to hear production's alarms", { stage: "production" }, "production needs MANNERLY_ALARM_EMAIL"],
  ["two alarm addresses", { env: { MANNERLY_ALARM_EMAIL: "a@x.example,b@x.example" } }, "must be one e-mail address"],
  ["a concurrency that Lambda would not take", { env: { MANNERLY_CONCURRENCY: "1" } }, "from 2 to 1000"],
  ["a switch that is neither on nor off", { env: { MANNERLY_VPC: "maybe" } }, "MANNERLY_VPC must be true or false"],
  ["a stage too long for a bucket's name", { stage: "s".repeat(33) }, "up to 32 letters"],
])("a deployment with %s is refused", async ([, options, complaint], { folder }) => {
  await expect(mockedStack(folder, options)).rejects.toThrow(complaint);
});
