// Polling, for tests and benchmarks alike.
import { setTimeout as sleep } from 'node:timers/promises';

/** Waits until `read` gives something truthy, and returns that. */
export async function until(read, what = read, limitMs = 30000) {
  for (const end = Date.now() + limitMs; Date.now() < end; await sleep(40)) {
    const value = await read();
    if (value) return value;
  }
  throw new Error(`timed out waiting for ${what}`);
}
