import { componentOf } from "./names.ts";
import { settings } from "./settings.ts";

function createVpc(): sst.aws.Vpc {
  const vpc = new sst.aws.Vpc("Network", { az: 2, nat: "managed" });
  // Gateway endpoints are free, and the NAT gateway charges by the byte.
  for (const service of ["dynamodb", "s3"]) {
    new aws.ec2.VpcEndpoint(componentOf(`${service}-endpoint`), {
      vpcId: vpc.id,
      vpcEndpointType: "Gateway",
      serviceName: $interpolate`com.amazonaws.${aws.getRegionOutput().region}.${service}`,
      routeTableIds: vpc.nodes.privateRouteTables.apply((routeTables) => routeTables.map(({ id }) => id)),
    });
  }
  return vpc;
}

/** Gives the fetch function fixed addresses, and a place from which `network.allow` can be reached. */
export const vpc = settings.vpc ? createVpc() : undefined;
