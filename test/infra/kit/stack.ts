// The stack as it would be deployed.
import { execFile } from "node:child_process";
import { mkdtemp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { BOTS } from "../../kit/bots.ts";

/** A `config` of null writes no file. Rejects with the deployment's own complaint. */
export async function mockedStack(
  folder,
  { stage = "staging", config = { bots: BOTS }, env = {}, queuesAt = "https://sqs.invalid/000000000000/" } = {},
) {
  const work = await mkdtemp(join(folder, "stack-"));
  const MANNERLY_CONFIG = join(work, "config.json");
  if (config) await writeFile(MANNERLY_CONFIG, JSON.stringify(config));
  await promisify(execFile)(process.execPath, ["test/infra/kit/mocked-deploy.mjs", stage, work, queuesAt], {
    env: { PATH: process.env.PATH, HOME: work, MANNERLY_CONFIG, ...env },
  }).catch(({ stderr }) => Promise.reject(new Error(/^\w*Error: (.*)/m.exec(stderr)?.[1] ?? stderr)));

  const { resources, builds, ...rest } = JSON.parse(await readFile(join(work, "stack.json"), "utf8"));
  const all = (type) => resources.filter((each) => each.type === type).map(({ inputs }) => inputs);
  const named = (type, part) => all(type).find(({ name }) => name === `mannerly-${stage}-${part}`);
  const functions = Object.entries(builds).map(([id, build]) => {
    const inputsOf = (suffix) => resources.find(({ name }) => name === id + suffix).inputs;
    const [own, role] = ["Function", "Role"].map(inputsOf);
    const policy = JSON.parse(role.inlinePolicies[0].policy);
    return [own.name.split("-").at(-1), { ...own, ...build, policy, managedPolicies: role.managedPolicyArns }];
  });
  const holders = ["backend", "ops"].map((holder) => [holder, JSON.parse(named("Policy", holder).policy)]);
  return {
    ...rest,
    all,
    named,
    functions: Object.fromEntries(functions),
    /** Of each function, the backend and ops. */
    policies: Object.fromEntries([...functions.map(([name, { policy }]) => [name, policy]), ...holders]),
  };
}
