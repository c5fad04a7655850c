import { setImmediate } from "node:timers/promises";
import { ApiError } from "../graphql/errors.ts";
import { MIB } from "./request-limits.ts";

/** What one server process takes on at once. */
export interface Capacity {
  operations: number;
  costlyOperations: number;
  sockets: number;
  /** Large requests being read or run, and large replies that their clients have yet to read. */
  transferBytes: number;
  subscriptionBytes: number;
}

export const DEFAULT_CAPACITY: Capacity = {
  operations: 5_000,
  costlyOperations: 128,
  sockets: 10_000,
  transferBytes: 64 * MIB,
  subscriptionBytes: 128 * MIB,
};

/** Smaller transfers are not counted, so that large ones cannot crowd out ordinary play. */
export const LARGE_TRANSFER_BYTES = 16 * 1024;

export function overloaded(): ApiError {
  return new ApiError("UNAVAILABLE", "The server is too busy. Try again in a moment.");
}

/** An amount of something that is taken and given back. */
export class Allowance {
  used = 0;

  constructor(private readonly limit: number) {}

  hasRoom(amount = 1): boolean {
    return this.used + amount <= this.limit;
  }

  /** Takes `amount`, or refuses the request. */
  claim(amount = 1): void {
    if (!this.hasRoom(amount)) throw overloaded();
    this.used += amount;
  }

  /** Takes `amount` even without room, for what it is too late to refuse. */
  overdraw(amount: number): void {
    this.used += amount;
  }

  release(amount = 1): void {
    this.used -= amount;
  }
}

export class Load {
  readonly operations: Allowance;
  readonly costlyOperations: Allowance;
  readonly sockets: Allowance;
  readonly transferBytes: Allowance;
  readonly subscriptionBytes: Allowance;
  private lastTurn: Promise<void> = Promise.resolve();

  constructor(capacity: Capacity) {
    this.operations = new Allowance(capacity.operations);
    this.costlyOperations = new Allowance(capacity.costlyOperations);
    this.sockets = new Allowance(capacity.sockets);
    this.transferBytes = new Allowance(capacity.transferBytes);
    this.subscriptionBytes = new Allowance(capacity.subscriptionBytes);
  }

  /** Starts one costly operation in each turn of the event loop, so cheap ones run in between. */
  async runCostly<Result>(run: () => Result | Promise<Result>): Promise<Result> {
    this.costlyOperations.claim();
    try {
      await (this.lastTurn = this.lastTurn.then(() => setImmediate()));
      this.requireRoomForReply();
      return await run();
    } finally {
      this.costlyOperations.release();
    }
  }

  requireRoomForReply(): void {
    if (!this.transferBytes.hasRoom()) throw overloaded();
  }
}
