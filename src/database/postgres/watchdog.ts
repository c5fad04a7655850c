import pg from "pg";
import { repeat } from "../repeat.ts";
import { connectionConfig, cut, withClient } from "./connection.ts";

const SUSPECT_AFTER_MS = 1000;
const PROBE_TIMEOUT_MS = 2000;
export const GIVE_UP_AFTER_MS = 60_000;

/**
 * Fails the statements of a server that has stopped answering. A plain timeout cannot tell that from
 * honest long work, such as erasing a large classroom, so a slow statement prompts a question on a
 * new connection. Cutting the connection, unlike pg's `query_timeout`, also means that it cannot
 * return to the pool inside a transaction.
 *
 * Returns the function that stops watching.
 */
export function watchPool(pool: pg.Pool, url: string): () => Promise<void> {
  const lentAt = new Map<pg.PoolClient, number>();
  pool.on("acquire", (client) => lentAt.set(client, performance.now()));
  pool.on("release", (_error, client) => lentAt.delete(client));
  const lentFor = (ms: number): pg.PoolClient[] =>
    [...lentAt].filter(([, at]) => performance.now() - at > ms).map(([client]) => client);

  return repeat(SUSPECT_AFTER_MS / 2, async () => {
    if (lentFor(SUSPECT_AFTER_MS).length === 0) return;
    const patience = (await answers(url)) ? GIVE_UP_AFTER_MS : SUSPECT_AFTER_MS;
    lentFor(patience).forEach(cut);
  });
}

async function answers(url: string): Promise<boolean> {
  const timeouts = { connectionTimeoutMillis: PROBE_TIMEOUT_MS, query_timeout: PROBE_TIMEOUT_MS };
  try {
    await withClient({ ...connectionConfig(url), ...timeouts }, (probe) => probe.query("SELECT 1"));
    return true;
  } catch (error) {
    // "Too many connections" is an answer too.
    return error instanceof pg.DatabaseError && error.code === "53300";
  }
}
