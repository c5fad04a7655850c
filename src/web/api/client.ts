import { createClient as createSocket, type Client as Socket } from "graphql-ws";
import { Client, fetchExchange, subscriptionExchange } from "urql";
import { HTTP_URL, SOCKET_URL } from "./endpoint.ts";

export interface Api {
  client: Client;
  /** Carries subscriptions. It is open only while there is one. */
  socket: Socket;
}

const LONGEST_PAUSE_MS = 5000;

/** How long to wait after some failures in a row. Jitter keeps a class from returning as one. */
export function retryDelay(failures: number): number {
  return Math.min(500 * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
}

/** A client that speaks for one token, or for nobody. It has no cache: screens load afresh. */
export function createApi(token: string | null): Api {
  const credentials: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  const socket = createSocket({
    url: SOCKET_URL,
    connectionParams: credentials,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: (failures) => new Promise((resolve) => setTimeout(resolve, retryDelay(failures))),
  });
  const client = new Client({
    url: HTTP_URL,
    preferGetMethod: false,
    fetchOptions: { headers: credentials },
    exchanges: [
      fetchExchange,
      subscriptionExchange({
        forwardSubscription: ({ query = "", variables }) => ({
          subscribe: (sink) => ({ unsubscribe: socket.subscribe({ query, variables }, sink) }),
        }),
      }),
    ],
  });
  return { client, socket };
}
