import type { IncomingMessage } from "node:http";
import type { ExecutionArgs } from "graphql";
import type { Context as Connection, ServerOptions } from "graphql-ws";
import { enforceLimit } from "../../graphql/errors.ts";
import type { ContextFactory, RequestContext } from "../context.ts";
import type { Load } from "../load.ts";
import type { Executor, GraphQLParams, Reply } from "../operations/executor.ts";
import type { CachedDocument } from "../operations/operation-cache.ts";
import { REQUEST_LIMITS } from "../request-limits.ts";

type Params = Record<string, unknown> | undefined;

export interface Dependencies {
  executor: Executor;
  createContext: ContextFactory;
  load: Load;
}

/** What graphql-ws carries from `onSubscribe` to `execute` and `subscribe`. */
interface Call {
  params: GraphQLParams;
  newContext: () => RequestContext;
}

const BYTES_PER = { subscription: 8_000, queryCharacter: 2, jsonCharacter: 20 };

/**
 * Makes graphql-ws hand every operation to the executor, instead of running it on its own.
 * `running` holds the queries and mutations in flight.
 */
export function socketOperations(
  dependencies: Dependencies,
  running: Set<Promise<unknown>>,
): ServerOptions<Params, IncomingMessage> {
  const { executor, createContext, load } = dependencies;

  function newContext({
    extra,
    connectionParams,
  }: Connection<Params, IncomingMessage>): RequestContext {
    const given = connectionParams?.authorization ?? connectionParams?.Authorization;
    // Anything but a string is a wrong token, not a missing one.
    const authorization = given == null ? undefined : typeof given === "string" ? given : "invalid";
    return createContext(extra, authorization);
  }

  const subscribers = new WeakMap<CachedDocument, number>();

  /** A subscription keeps its message alive, and a document that it may share with others. */
  function reserveMemory(params: GraphQLParams): () => void {
    const document = executor.operations.read(params.query);
    const { query, ...rest } = params;
    const own =
      BYTES_PER.subscription +
      BYTES_PER.queryCharacter * query.length +
      BYTES_PER.jsonCharacter * JSON.stringify(rest).length;
    const others = subscribers.get(document) ?? 0;
    load.subscriptionBytes.claim(own + (others === 0 ? document.bytes : 0));
    subscribers.set(document, others + 1);
    return () => {
      const left = (subscribers.get(document) ?? 1) - 1;
      subscribers.set(document, left);
      load.subscriptionBytes.release(own + (left === 0 ? document.bytes : 0));
    };
  }

  return {
    onConnect: ({ connectionParams }) =>
      JSON.stringify(connectionParams ?? {}).length <= REQUEST_LIMITS.connectionParamsCharacters,

    onSubscribe(connection, _id, params) {
      try {
        const open = Object.keys(connection.subscriptions).length;
        enforceLimit(
          open,
          REQUEST_LIMITS.operationsPerSocket,
          "operations can be open on a socket",
        );
        const { document } = executor.operations.find(params.query, params.operationName);
        const call: Call = { params, newContext: () => newContext(connection) };
        const { operationName } = params;
        return { schema: executor.schema, document, operationName, contextValue: call };
      } catch (error) {
        return executor.explain(error);
      }
    },

    async execute(args) {
      const { params, newContext } = callOf(args);
      const reply = executor.execute(params, newContext());
      running.add(reply);
      return sentOnce(await reply.finally(() => running.delete(reply)));
    },

    async subscribe(args) {
      const call = callOf(args);
      let release: () => void;
      try {
        release = reserveMemory(call.params);
      } catch (error) {
        return { errors: executor.explain(error) };
      }
      const events = await executor.subscribe(call.params, call.newContext());
      if (!Array.isArray(events)) return replies(executor, call, events, release);
      release();
      return { errors: events };
    },
  };
}

function callOf({ contextValue }: ExecutionArgs): Call {
  return contextValue as Call;
}

/** Lets go of the data once it is written out: graphql-ws keeps a result until the next one. */
function sentOnce(reply: Reply): Reply {
  if (!reply.data) return reply;
  function toJSON(): Reply["data"] {
    const { data } = reply;
    reply.data = undefined;
    return data;
  }
  return { ...reply, data: { toJSON } };
}

/**
 * Runs the subscription once for each event. graphql-ws asks for the next only after it has sent
 * the last. An async generator would not do: its `return` waits for the pending event.
 */
function replies(
  executor: Executor,
  { params, newContext }: Call,
  events: AsyncIterator<unknown>,
  release: () => void,
): AsyncIterableIterator<Reply> {
  const DONE = { done: true, value: undefined } as const;
  let ended = false;

  async function end(): Promise<typeof DONE> {
    if (ended) return DONE;
    ended = true;
    release();
    await events.return?.();
    return DONE;
  }

  async function next(): Promise<IteratorResult<Reply>> {
    if (ended) return DONE;
    let reply: Reply;
    try {
      const event = await events.next();
      if (event.done) return await end();
      reply = await executor.execute(params, newContext(), event.value);
    } catch (error) {
      reply = { errors: executor.explain(error) };
    }
    // Going on would leave the client with stale data until the next change.
    if (!reply.data || reply.errors?.some(({ code }) => code === "UNAVAILABLE")) await end();
    return { value: sentOnce(reply) };
  }

  return {
    next,
    return: end,
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
