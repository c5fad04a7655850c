import type { Database } from "../database/database.ts";

/** What resolvers know of a request. Each operation, and each event of a subscription, has its own. */
export interface Context {
  readonly database: Database;
  /** The Authorization header, or its twin in a WebSocket's connection parameters. */
  readonly authorization: string | undefined;
  /** The client's network address. */
  readonly address: string;
}
