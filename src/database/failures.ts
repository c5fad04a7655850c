import { setTimeout as sleep } from "node:timers/promises";

/**
 * - unavailable: the database is away, slow or full. A write may or may not have been committed.
 * - aborted: a deadlock or serialization failure. The transaction is known to be rolled back.
 * - duplicate: a unique key is taken.
 * - missing-reference: the row, or one that it points to, does not exist.
 */
export type Failure = "unavailable" | "aborted" | "duplicate" | "missing-reference";

/** The places where Prisma, its adapter, pg and Node put the cause of an error. */
interface ErrorShape {
  code?: unknown;
  originalCode?: unknown;
  kind?: unknown;
  message?: unknown;
  cause?: unknown;
  meta?: { driverAdapterError?: unknown };
}

/** Matched against SQLSTATEs, Prisma's codes, its adapter's kinds and Node's system errors. */
const CODES: [RegExp, Failure][] = [
  [/^(40001|40P01|P2034)$/, "aborted"],
  [/^(23505|P2002)$/, "duplicate"],
  [/^(23503|P2003|P2025)$/, "missing-reference"],
  // Connection, login, resources, shutdown or cancellation, and I/O.
  [/^(08|28|53|57|58)\w{3}$/, "unavailable"],
  // A read-only standby, a transaction or lock timeout, and a database that is gone.
  [/^(25006|25P03|55P03|3D000)$/, "unavailable"],
  [/^(P10\d\d|P2024|P2028|P2037)$/, "unavailable"],
  [/^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TlsConnectionError)$/, "unavailable"],
  [/^E(CONN\w+|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|(HOST|NET)(UNREACH|DOWN)|NOENT)$/, "unavailable"],
];

/** pg gives these no code. */
const LOST_CONNECTION =
  /^(Connection terminated|timeout exceeded when trying to connect|Client .* is not queryable|Cannot use a pool after)/;

/** Sorts out what a Prisma call throws. Anything else, such as a bug in a query, is undefined. */
export function classifyFailure(error: unknown): Failure | undefined {
  if (typeof error !== "object" || error === null) return undefined;
  const { code, originalCode, kind, message, cause, meta } = error as ErrorShape;
  for (const label of [originalCode, code, kind]) {
    const match = typeof label === "string" && CODES.find(([pattern]) => pattern.test(label));
    if (match) return match[1];
  }
  if (typeof message === "string" && LOST_CONNECTION.test(message)) return "unavailable";
  return classifyFailure(meta?.driverAdapterError ?? cause);
}

const MAX_ATTEMPTS = 5;

/** Runs one statement or transaction, and runs it again only if it is known to be rolled back. */
export async function retryAborted<T>(work: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (attempt === MAX_ATTEMPTS || classifyFailure(error) !== "aborted") throw error;
      // A random pause keeps the two sides of a deadlock from meeting again.
      await sleep(Math.random() * 10 * attempt);
    }
  }
}
