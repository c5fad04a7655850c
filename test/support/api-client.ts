import { type Client, createClient } from "graphql-ws";
import { WebSocket } from "ws";

export interface Result {
  data?: any;
  errors?: {
    message: string;
    path?: (string | number)[];
    extensions: { code: string };
  }[];
}

type Variables = Record<string, unknown>;

/** A client of the API at `url`, the address of /graphql. */
export function clientFor(url: string | (() => string)) {
  const address = typeof url === "string" ? () => url : url;
  const sockets = new Set<Client>();

  async function send(query: string, variables?: Variables, token?: string): Promise<Result> {
    const response = await fetch(address(), {
      method: "POST",
      headers: { "content-type": "application/json", ...authorization(token) },
      body: JSON.stringify({ query, variables }),
    });
    // response.json() would make objects of another realm than Jest's.
    return JSON.parse(await response.text());
  }

  /** Runs any operation over a socket of its own. Every kind of failure arrives as a result. */
  function subscribe(query: string, variables?: Variables, token?: string) {
    const socket = createClient({
      url: address().replace(/^http/, "ws"),
      webSocketImpl: WebSocket,
      connectionParams: authorization(token),
      retryAttempts: 0,
    });
    sockets.add(socket);
    const results = socket.iterate({ query, variables });
    let failed = false;

    const iterator = {
      async next(): Promise<IteratorResult<Result, any>> {
        if (failed) return { done: true, value: undefined };
        try {
          return (await results.next()) as IteratorResult<Result>;
        } catch (failure) {
          failed = true;
          return { done: false, value: { errors: errorsOf(failure) } };
        }
      },
      async return(): Promise<IteratorResult<Result, any>> {
        sockets.delete(socket);
        await results.return?.();
        return { done: true, value: undefined };
      },
      [Symbol.asyncIterator]: () => iterator,
    };
    return iterator;
  }

  return {
    send,
    subscribe,

    /** Throws if the result has errors. */
    async data(query: string, variables?: Variables, token?: string): Promise<any> {
      const { data, errors } = await send(query, variables, token);
      if (errors) throw new Error(`The request failed: ${JSON.stringify(errors)}`);
      return data;
    },

    async errorCode(query: string, variables?: Variables, token?: string) {
      return (await send(query, variables, token)).errors?.[0]?.extensions.code;
    },

    /** Like `send`, but over a WebSocket. */
    async sendOverSocket(query: string, variables?: Variables, token?: string): Promise<Result> {
      const results = subscribe(query, variables, token);
      const { value } = await results.next();
      await results.return();
      return value;
    },

    /** Ends the subscriptions that are still open. */
    close() {
      for (const socket of sockets) Promise.resolve(socket.dispose()).catch(() => undefined);
      sockets.clear();
    },
  };
}

export type ApiClient = ReturnType<typeof clientFor>;

function authorization(token: string | undefined): Record<string, string> {
  return token === undefined ? {} : { authorization: `Bearer ${token}` };
}

/** A closed socket reads as an error with the code that starts its reason, or SOCKET_CLOSED. */
function errorsOf(failure: any): Result["errors"] {
  if (Array.isArray(failure)) return failure;
  const message = String(failure.reason ?? failure.message);
  return [{ message, extensions: { code: /^[A-Z_]+(?=:)/.exec(message)?.[0] ?? "SOCKET_CLOSED" } }];
}
