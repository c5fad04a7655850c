import type { IncomingMessage } from "node:http";
import type { ExecutionArgs } from "graphql";
import type { ServerOptions } from "graphql-ws";
import { enforceLimit } from "../../graphql/errors.ts";
import type { ContextFactory, RequestContext } from "../context.ts";
import type { Load } from "../load.ts";
import type { Executor, GraphQLParams } from "../operations/executor.ts";
import { sentOnce, Subscriptions } from "../operations/subscriptions.ts";
import { REQUEST_LIMITS as MOST } from "../request-limits.ts";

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

/**
 * Makes graphql-ws hand every operation to the executor, instead of running it on its own.
 * `running` holds the queries and mutations in flight.
 */
export function socketOperations(
  dependencies: Dependencies,
  running: Set<Promise<unknown>>,
): ServerOptions<Params, IncomingMessage> {
  const { executor, createContext, load } = dependencies;
  const subscriptions = new Subscriptions(executor, load);

  return {
    onConnect({ connectionParams = {} }) {
      const { length } = JSON.stringify(connectionParams);
      enforceLimit(length, MOST.connectionParamsCharacters, "characters fit in connectionParams");
    },

    onSubscribe(connection, _id, params) {
      try {
        const open = Object.keys(connection.subscriptions).length;
        enforceLimit(open, MOST.operationsPerSocket, "operations can be open on a socket");
        const { document } = executor.operations.find(params.query, params.operationName);
        const authorization = authorizationIn(connection.connectionParams);
        const call: Call = {
          params,
          newContext: () => createContext(connection.extra, authorization),
        };
        const { operationName } = params;
        return { schema: executor.schema, document, operationName, contextValue: call };
      } catch (error) {
        return executor.explain(error);
      }
    },

    execute(args) {
      const { params, newContext } = callOf(args);
      const reply = executor.execute(params, newContext());
      running.add(reply);
      return reply.then(sentOnce).finally(() => running.delete(reply));
    },

    subscribe(args) {
      const { params, newContext } = callOf(args);
      return subscriptions.open(params, newContext);
    },
  };
}

function authorizationIn(connectionParams: Params): string | undefined {
  const given = connectionParams?.authorization ?? connectionParams?.Authorization;
  if (given == null) return undefined;
  // Anything but a string is a wrong token, not a missing one.
  return typeof given === "string" ? given : "invalid";
}

function callOf({ contextValue }: ExecutionArgs): Call {
  return contextValue as Call;
}
