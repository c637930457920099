import { execFileSync } from "node:child_process";
import { expectExampleToWork } from "../kit/backend.ts";
import { test } from "../kit/fixtures.ts";

const python = process.env.MANNERLY_PYTHON ?? "/usr/bin/python3";
const PROTOCOL = "import botocore.session as s; print(s.get_session().get_service_model('sqs').protocol)";

test("the Python example crawls a site through the API function", async ({ install, web }) => {
  await expectExampleToWork(await install(), web, [python, "examples/backend.py"]);
});

test("the Python example crawls a site through the queues", async ({ install, web, skip }) => {
  const protocol = execFileSync(python, ["-c", PROTOCOL], { encoding: "utf8" }).trim();
  skip(protocol !== "json", "the local stack speaks only SQS's JSON protocol; name a later boto3 in MANNERLY_PYTHON");
  await expectExampleToWork(await install(), web, [python, "examples/backend.py", "--queues"]);
});
