import { handleTick } from "@mannerly/core/jobs/tick";
import type { Handler } from "aws-lambda";
import { services } from "./services.ts";

export const handler: Handler = () => handleTick(services);
