import { alarmTopic } from "./alarms.ts";
import { functions } from "./functions.ts";
import { componentOf, nameOf } from "./names.ts";
import { vpc } from "./network.ts";
import { backendGrants, type Grant, opsGrants } from "./permissions.ts";
import { queues } from "./queues.ts";
import { pictures, tables } from "./storage.ts";

/** A managed policy, ready to attach to a role or a user. */
function policyFor(holder: string, grants: Grant[]): $util.Output<string> {
  const Statement = grants.map(({ actions, resources }) => ({ Effect: "Allow", Action: actions, Resource: resources }));
  const policy = $jsonStringify({ Version: "2012-10-17", Statement });
  return new aws.iam.Policy(componentOf(`${holder}-policy`), { name: nameOf(holder), policy }).arn;
}

export const outputs = {
  jobsQueue: queues.jobs.url,
  resultsQueue: queues.results.url,
  apiFunction: functions.api.name,
  denylistTable: tables.denylist.name,
  picturesBucket: pictures.name,
  alarmTopic: alarmTopic.arn,
  backendPolicy: policyFor("backend", backendGrants(functions.api.arn)),
  opsPolicy: policyFor("ops", opsGrants()),
  ...(vpc && {
    vpc: vpc.id,
    addresses: vpc.nodes.elasticIps.apply((all) => all.map(({ publicIp }) => publicIp)),
  }),
};
