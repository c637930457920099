import { inSmallMemory, leaveHeapRoom } from "@mannerly/core/heap";
import { handleFetch } from "@mannerly/core/turns/fetch";
import type { SQSHandler } from "aws-lambda";
import { services } from "./services.ts";

leaveHeapRoom();

export const handler: SQSHandler = (event) => inSmallMemory(() => handleFetch(services, event));
