import { handleApi } from "@mannerly/core/api/api";
import type { Handler } from "aws-lambda";
import { services } from "./services.ts";

export const handler: Handler<unknown> = (call) => handleApi(services, call);
