import { isoTime } from "../clock.ts";
import type { Services } from "../services.ts";
import { keys } from "../storage/keys.ts";
import type { Row } from "../storage/table.ts";

/** While this row exists, no request is sent. Jobs are still accepted, and wait. */
export interface PauseRow extends Row {
  pausedAt: string;
  pausedBy: string;
  reason?: string;
}

export async function pauseService({ table, clock }: Services, pausedBy: string, reason?: string): Promise<void> {
  await table.put<PauseRow>([{ ...keys.pause(), pausedAt: isoTime(clock.now()), pausedBy, reason }]);
}

export async function resumeService({ table }: Services): Promise<void> {
  await table.delete([keys.pause()]);
}

export function pauseOf({ table }: Services): Promise<PauseRow | undefined> {
  return table.get<PauseRow>(keys.pause());
}
