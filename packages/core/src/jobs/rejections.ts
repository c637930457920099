import { announceRejection } from "../results/events.ts";
import type { Rejection } from "../results/result.ts";
import type { Services } from "../services.ts";
import { hashOf, type Key, keys } from "../storage/keys.ts";
import { expiry, type Row } from "../storage/table.ts";
import { QUEUE_MEMORY_MS } from "./job.ts";

/** Lets a waiting command learn why its message was turned down, and keeps a repeat from sending a second event. */
export interface RejectionRow extends Row {
  message: string;
  at: number;
}

export function rejectionKey(id: string, text: string): Key {
  return keys.rejection(id, hashOf(text));
}

/** A rejected message does not take its id: the corrected one may use it. */
export async function reject(services: Services, id: string, text: string, rejection: Rejection): Promise<void> {
  const { table, clock } = services;
  const key = rejectionKey(id, text);
  const told = await table.get<RejectionRow>(key);
  if (told?.message !== rejection.message) await announceRejection(services, rejection);
  const at = clock.now();
  await table.put<RejectionRow>([{ ...key, message: rejection.message, at, expiresAt: expiry(at + QUEUE_MEMORY_MS) }]);
}
