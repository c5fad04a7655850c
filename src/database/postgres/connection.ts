import pg from "pg";

export const CONNECT_TIMEOUT_MS = 4000;

export function connectionConfig(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    fallback_application_name: "hanoi-api",
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
}

/** Closes at once, where `end` would wait for a server that may be gone. Queries on it fail. */
export function cut(client: pg.Client): void {
  client.connection.stream.destroy();
}

/** Lends a connection of its own to `work`. */
export async function withClient<T>(
  config: pg.ClientConfig,
  work: (client: pg.Client) => Promise<T>,
): Promise<T> {
  const client = new pg.Client(config);
  // A lost connection also fails the query in progress, or the next one.
  client.on("error", () => undefined);
  try {
    await client.connect();
    return await work(client);
  } finally {
    void client.end();
    cut(client);
  }
}
