/** By nearest rank, so it is always a value that was measured. */
function percentile(values: number[], percent: number): number {
  const rank = Math.ceil((values.length * percent) / 100);
  return values.toSorted((a, b) => a - b)[rank - 1] ?? NaN;
}

export function median(values: number[]): number {
  return percentile(values, 50);
}

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A row of a table. */
export function latencies(times: number[]): Record<"Median ms" | "p99 ms", number> {
  return { "Median ms": median(times), "p99 ms": percentile(times, 99) };
}
