/** A dead network often hangs rather than fails. After this long, no answer is coming. */
export const PATIENCE_MS = 10_000;

const LONGEST_PAUSE_MS = 5000;

/** How long to wait after some failures in a row. Jitter keeps a class from returning as one. */
export function retryDelay(failures: number): number {
  return Math.min(500 * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
}
