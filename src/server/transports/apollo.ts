import { ApolloServer, type ApolloServerPlugin } from "@apollo/server";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import { GraphQLError, type GraphQLFormattedError } from "graphql";
import type { Logger } from "pino";
import type { RequestContext } from "../context.ts";
import { ClientError } from "../operations/client-error.ts";
import type { Executor, Reply } from "../operations/executor.ts";

export interface ApolloContext {
  readonly context: RequestContext;
  /** Hears the reply to a request that was well-formed enough to reach the executor. */
  readonly onReply: (reply: Reply) => void;
}

export type Apollo = ApolloServer<ApolloContext>;

/** Apollo Server reads the HTTP request and writes the reply; its gateway hook runs the operation. */
export async function startApollo(executor: Executor, log: Logger): Promise<Apollo> {
  const apollo = new ApolloServer<ApolloContext>({
    gateway: {
      onSchemaLoadOrUpdate(listener) {
        listener({ apiSchema: executor.schema, coreSupergraphSdl: "" });
        return () => undefined;
      },
      load: () =>
        Promise.resolve({
          async executor({ source, request, context: contextValue }) {
            const { context, onReply } = contextValue as ApolloContext;
            const { operationName, variables } = request;
            const reply = await executor.execute(
              { query: source, operationName, variables },
              context,
            );
            onReply(reply);
            return reply;
          },
        }),
      stop: () => Promise.resolve(),
    },
    plugins: [
      supplyDocuments(executor),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
    documentStore: null,
    persistedQueries: false,
    // Tokens never travel in cookies, so a forged request carries no authority.
    csrfPrevention: false,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    formatError,
    stringifyResult: JSON.stringify,
    logger: log,
  });
  await apollo.start();
  return apollo;
}

/** Given a document, Apollo does not parse and validate on its own, which it would without limits. */
function supplyDocuments(executor: Executor): ApolloServerPlugin<ApolloContext> {
  return {
    requestDidStart(request) {
      const { query } = request.request;
      if (query) Object.assign(request, { document: executor.operations.read(query).document });
      return Promise.resolve();
    },
  };
}

function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  // Apollo wraps the executor's error when it finds no operation to run.
  const cause = error instanceof GraphQLError ? (error.originalError ?? error) : error;
  if (cause instanceof ClientError) return cause.toJSON();
  if (formatted.extensions?.code !== "BAD_REQUEST") return formatted;
  return new ClientError("BAD_USER_INPUT", formatted.message).toJSON();
}
