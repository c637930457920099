import { hostOf, siteOf } from "../addresses/address.ts";
import type { MessageOf } from "../messages/message.ts";
import type { Services } from "../services.ts";
import { hashOf, type Key, keys } from "../storage/keys.ts";
import { pack } from "../storage/packed.ts";
import { expiry } from "../storage/table.ts";
import { QUEUE_MEMORY_MS } from "./job.ts";
import type { OwnedRow } from "./purge.ts";

/** One competitor on a tenant's weekly list. */
export interface TrackedRow extends OwnedRow {
  /** The packed `track` message. A row without one marks an `untrack`, against an older `track` that comes late. */
  track?: Uint8Array;
}

export function trackedKey({ tenant, bot, url }: { tenant: string; bot?: string; url: string }): Key {
  return keys.tracked(tenant, `${bot}#${hashOf(siteOf(hostOf(url)))}`);
}

export async function keepTrack(
  { table, clock }: Services,
  message: MessageOf<"track" | "untrack">,
  sentAt: number,
): Promise<void> {
  const row: TrackedRow = { ...trackedKey(message), sentAt };
  if (message.kind === "track") row.track = pack(message);
  else row.expiresAt = expiry(clock.now() + QUEUE_MEMORY_MS);
  await table.putIf(row, { when: "attribute_not_exists(#pk) OR #sentAt<=:at", values: { ":at": sentAt } });
}
