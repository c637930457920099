import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** A usual page leaves about 3 MB. */
const MUCH_GARBAGE_BYTES = 8e6;

/**
 * For a process that reads pages. Under a small function's limits, or after a spell of idleness, V8 leaves the heap
 * so little room to grow that it starts each full collection as the last one ends. That adds up to half to the CPU.
 */
export function leaveHeapRoom(): void {
  setFlagsFromString("--heap-growing-percent=100");
}

function bytesHeld(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}

/**
 * For a process that takes one turn at a time. V8 does not know that a function's memory has to hold its buffers too,
 * and would let those of long pages and large pictures pile up, so they are collected as their turn ends.
 */
export async function inSmallMemory<Reply>(turn: () => Promise<Reply>): Promise<Reply> {
  const before = bytesHeld();
  const reply = await turn();
  if (bytesHeld() - before > MUCH_GARBAGE_BYTES) {
    setFlagsFromString("--expose-gc");
    runInNewContext("gc()");
  }
  return reply;
}
