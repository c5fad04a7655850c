import { afterEach, jest } from "@jest/globals";

const REAL = [
  ...["hrtime", "nextTick", "performance", "queueMicrotask"],
  ...["setImmediate", "setInterval", "setTimeout"],
  ...["clearImmediate", "clearInterval", "clearTimeout"],
] as any;

afterEach(() => void jest.useRealTimers());

/** Stops the date for this test and the server within it. Timers run on. */
export function stopClock(at: string) {
  jest.useFakeTimers({ now: new Date(at), doNotFake: REAL });
  return { advance: (seconds: number) => jest.setSystemTime(Date.now() + seconds * 1000) };
}
