/// <reference path="../../../sst-env.d.ts" />
import { awsClients } from "@mannerly/core/aws";
import type { Config } from "@mannerly/core/config/config";
import { systemNetwork } from "@mannerly/core/fetching/connection";
import { siteSender } from "@mannerly/core/fetching/request";
import { createServices, type Services } from "@mannerly/core/services";
import { pictureBucket } from "@mannerly/core/storage/picture-bucket";
import { cloudWatchTelemetry } from "@mannerly/core/telemetry/cloudwatch";
import { Resource } from "sst/resource";

/** Checked and filled in at deployment, so no function loads the schema for it. */
const config: Config = JSON.parse(Resource.Installation.config);

/** Built once for each container. */
export const services: Services = createServices({
  ...awsClients(),
  config,
  links: JSON.parse(Resource.Installation.links),
  pictures: pictureBucket(Resource.Installation.bucket),
  send: siteSender(systemNetwork, config.network.allow),
  telemetry: cloudWatchTelemetry(),
});
