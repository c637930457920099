import { handleFetch } from "@mannerly/core/turns/fetch";
import type { SQSHandler } from "aws-lambda";
import { services } from "./services.ts";

export const handler: SQSHandler = (event) => handleFetch(services, event);
