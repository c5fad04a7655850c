/**
 * Runs `work`, which must not fail, at every interval unless its last run is still going.
 * Returns the function that stops it and waits for a run in progress.
 */
export function repeat(intervalMs: number, work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  const timer = setInterval(() => {
    running ??= work().finally(() => (running = undefined));
  }, intervalMs).unref();
  return async () => {
    clearInterval(timer);
    await running;
  };
}
