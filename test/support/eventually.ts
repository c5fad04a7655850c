import { setTimeout as sleep } from "node:timers/promises";

/** Runs `check` until it stops throwing. After `patienceMs` its last error is thrown. */
export async function eventually<T>(check: () => T | Promise<T>, patienceMs = 30_000): Promise<T> {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(25);
    }
  }
}
