import { refresh } from "@mannerly/core/jobs/refresh";
import type { Handler } from "aws-lambda";
import { services } from "./services.ts";

export const handler: Handler = async () => ({ scheduled: (await refresh(services, { spread: true })).length });
