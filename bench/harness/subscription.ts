import { createClient } from "graphql-ws";
import { WebSocket } from "ws";
import { type Call, dataIn } from "./client.ts";
import type { Server } from "./process.ts";

export interface Subscription<Data> extends AsyncDisposable {
  next(): Promise<Data>;
}

/** Subscribes over a socket of its own. */
export function subscribe<Data>(server: Server, query: string, call: Call): Subscription<Data> {
  const client = createClient({
    url: server.url.replace(/^http/, "ws"),
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${call.token ?? ""}` },
    retryAttempts: 0,
  });
  const results = client.iterate({ query, variables: call.variables });
  return {
    async next() {
      const result = await results.next();
      if (result.done) throw new Error("A subscription ended early.");
      return dataIn(result.value) as Data;
    },
    async [Symbol.asyncDispose]() {
      await client.dispose();
    },
  };
}
