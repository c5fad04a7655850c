import { afterEach } from "@jest/globals";

const cleanups: (() => unknown)[] = [];

afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

/** Awaits a resource, and has `release` run on it when the test ends. The newest goes first. */
export async function forThisTest<T>(
  resource: T | Promise<T>,
  release: (resource: T) => unknown,
): Promise<T> {
  const acquired = await resource;
  cleanups.push(() => release(acquired));
  return acquired;
}
