import {
  ApolloServer,
  type ApolloServerPlugin,
  type GraphQLRequestListener,
  HeaderMap,
  type HTTPGraphQLResponse,
} from "@apollo/server";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import type { FormattedExecutionResult, GraphQLFormattedError } from "graphql";
import type { Logger } from "pino";
import type { RequestContext } from "../context.ts";
import { ClientError } from "../operations/client-error.ts";
import type { Executor, Reply } from "../operations/executor.ts";

export interface ApolloContext {
  readonly context: RequestContext;
  readonly statusOf: (reply: Reply) => number;
}

export type Apollo = ApolloServer<ApolloContext>;

const NO_HEADERS = new HeaderMap();

/** Apollo Server reads the HTTP request and writes the reply; a plugin runs the operation. */
export async function startApollo(executor: Executor, log: Logger): Promise<Apollo> {
  const apollo = new ApolloServer<ApolloContext>({
    schema: executor.schema,
    plugins: [
      runOperations(executor),
      ApolloServerPluginCacheControlDisabled(),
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
    stringifyResult,
    logger: log,
  });
  await apollo.start();
  return apollo;
}

/**
 * Apollo's gateway hook could run operations too, but what it allocates keeps each reply alive
 * until a full garbage collection.
 */
function runOperations(executor: Executor): ApolloServerPlugin<ApolloContext> {
  const listener: GraphQLRequestListener<ApolloContext> = {
    async responseForOperation({ source: query, request, contextValue }) {
      const { operationName, variables } = request;
      const { context, statusOf } = contextValue;
      const reply = await executor.execute({ query, operationName, variables }, context);
      const { data, errors, encode } = reply;
      return {
        http: { status: statusOf(reply), headers: NO_HEADERS },
        // Of all a result's keys, only `extensions` can carry the encoder to `stringifyResult`.
        body: { kind: "single", singleResult: { data, errors, extensions: encode && { encode } } },
      };
    },
  };
  return {
    requestDidStart(request) {
      // Given a document, Apollo does not parse and validate on its own, as it would without limits.
      const { query } = request.request;
      if (query) Object.assign(request, { document: executor.operations.read(query).document });
      return Promise.resolve(listener);
    },
  };
}

/** Apollo hands the "string" on unread, so bytes can stand in for it and spare two copies. */
function stringifyResult(result: FormattedExecutionResult): string {
  const encode = result.extensions?.encode as Reply["encode"];
  return (encode ? encode(result.data) : Buffer.from(JSON.stringify(result))) as unknown as string;
}

export function bytesOf({ body }: HTTPGraphQLResponse): Buffer {
  if (body.kind !== "complete") throw new Error("The schema has no @defer.");
  return body.string as unknown as Buffer;
}

/** Sees only the requests that Apollo refuses itself. */
function formatError(formatted: GraphQLFormattedError): GraphQLFormattedError {
  if (formatted.extensions?.code !== "BAD_REQUEST") return formatted;
  return new ClientError("BAD_USER_INPUT", formatted.message).toJSON();
}
