import { LRUCache } from "lru-cache";
import type { Context } from "../graphql/context.ts";
import { ApiError } from "../graphql/errors.ts";
import { onePer } from "../graphql/one-per.ts";

interface Allowance {
  /** How many may come at once. */
  burst: number;
  perMinute: number;
  /** Completes "Too many …". */
  what: string;
}

const REMEMBERED_ADDRESSES = 50_000;

/** A leaky bucket for each client address, kept by each server process for itself. */
export class RateLimit {
  // For each address, the time at which its bucket will be empty again.
  private readonly bucketsOf = onePer(
    () => new LRUCache<string, number>({ max: REMEMBERED_ADDRESSES }),
  );
  private readonly msPerUse: number;

  constructor(private readonly allowance: Allowance) {
    this.msPerUse = 60_000 / allowance.perMinute;
  }

  /** Counts one use, or refuses it. */
  spend({ database, address }: Context): void {
    const { burst, perMinute, what } = this.allowance;
    const buckets = this.bucketsOf(database);
    const now = performance.now();
    const backlog = Math.max(0, (buckets.get(address) ?? now) - now) + this.msPerUse;
    if (backlog > burst * this.msPerUse) {
      throw new ApiError(
        "RATE_LIMITED",
        `Too many ${what} from your address: the limit is ${burst} at once, then ${perMinute} a minute.`,
      );
    }
    buckets.set(address, now + backlog);
  }

  /** Takes back a use that proved harmless. Spending first keeps racing guesses within the limit. */
  refund({ database, address }: Context): void {
    const buckets = this.bucketsOf(database);
    buckets.set(address, (buckets.get(address) ?? 0) - this.msPerUse);
  }
}

// Both leave room for a school of 1,000 behind one address to join within a minute, typos included.
export const newAccounts = new RateLimit({ burst: 3_000, perMinute: 1_200, what: "new accounts" });
export const wrongJoinCodes = new RateLimit({
  burst: 1_500,
  perMinute: 300,
  what: "wrong join codes",
});
