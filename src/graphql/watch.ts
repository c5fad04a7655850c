import { setTimeout as sleep } from "node:timers/promises";
import { classifyFailure } from "../database/failures.ts";
import type { Context } from "./context.ts";

export interface Reading<T> {
  value: T;
  /** Equal for readings that a subscriber could not tell apart. */
  fingerprint: string;
  /** When the clock alone will next change the value. */
  changesAt?: Date | null;
}

export interface Subject<T> {
  topics: string[];
  /** Checks access and reads the truth. What it throws ends the subscription. */
  read: (context: Context) => Promise<Reading<T>>;
  /** Changes that come closer together than this arrive as one. */
  minimumGapMs: number;
}

// A process can die between its commit and its notification.
const REREAD_MS = 5_000;
const RETRY_MS = 1_000;

/** A wake-up call that is kept if it comes while nobody waits, as during a read. */
class Alarm {
  private rung = false;
  private onRing: (() => void) | undefined;

  readonly ring = (): void => {
    this.rung = true;
    this.onRing?.();
  };

  async wait(timeoutMs: number): Promise<void> {
    if (!this.rung) {
      const timer = setTimeout(this.ring, timeoutMs);
      await new Promise<void>((resolve) => (this.onRing = resolve));
      clearTimeout(timer);
    }
    this.rung = false;
  }
}

/** Undefined while the database is away: a subscription outlasts that. */
async function tryRead<T>(context: Context, subject: Subject<T>): Promise<Reading<T> | undefined> {
  try {
    // A copy, so that nothing is remembered from the last read, least of all the viewer.
    return await subject.read({ ...context });
  } catch (error) {
    if (classifyFailure(error) === "unavailable") return undefined;
    throw error;
  }
}

function timeToNextRead(reading: Reading<unknown> | undefined): number {
  if (!reading) return RETRY_MS;
  const untilChange = (reading.changesAt?.getTime() ?? Infinity) - Date.now();
  return Math.max(1, Math.min(REREAD_MS, untilChange));
}

/**
 * The subject as it is now, then again whenever it differs. It reads only when asked for the next
 * value and queues nothing, so a slow subscriber costs no memory.
 */
export function watch<T>(context: Context, subject: Subject<T>): AsyncIterableIterator<T> {
  const alarm = new Alarm();
  const subscriber = { gone: false };

  async function* values(): AsyncGenerator<T, undefined> {
    // Listening starts before the first read, so no change can fall between them.
    const { changes } = context.database;
    const unsubscribers = subject.topics.map((topic) => changes.subscribe(topic, alarm.ring));
    try {
      let sent: string | undefined;
      while (!subscriber.gone) {
        const gap = sleep(subject.minimumGapMs);
        const reading = await tryRead(context, subject);
        if (reading && reading.fingerprint !== sent) {
          sent = reading.fingerprint;
          yield reading.value;
        }
        await gap;
        await alarm.wait(timeToNextRead(reading));
      }
    } finally {
      for (const unsubscribe of unsubscribers) unsubscribe();
    }
  }

  // A generator's own return() would wait for the next change.
  const generator = values();
  return {
    next: () => generator.next(),
    return: () => {
      subscriber.gone = true;
      alarm.ring();
      return generator.return(undefined);
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
