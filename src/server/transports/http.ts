import { HeaderMap } from "@apollo/server";
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Logger } from "pino";
import { ApiError } from "../../graphql/errors.ts";
import type { ContextFactory } from "../context.ts";
import { LARGE_TRANSFER_BYTES, type Load } from "../load.ts";
import { toClientErrors } from "../operations/client-error.ts";
import type { Reply } from "../operations/executor.ts";
import { bodyTooLarge, REQUEST_LIMITS } from "../request-limits.ts";
import type { Apollo } from "./apollo.ts";
import { chooseMediaType, HTML, JSON_TYPE } from "./media-type.ts";

interface Dependencies {
  apollo: Apollo;
  createContext: ContextFactory;
  load: Load;
  log: Logger;
}

// Apollo would parse the Accept header twice for each request; an empty one is not parsed at all.
const APOLLO_HEADERS = new HeaderMap([["accept", ""]]);

const STATUS_BY_CODE: Partial<Record<string, number>> = {
  UNAVAILABLE: 503,
  INTERNAL_SERVER_ERROR: 500,
};

/** Serves GraphQL over HTTP at /graphql. */
export function serveGraphQL(app: FastifyInstance, dependencies: Dependencies): void {
  const { apollo, createContext, load, log } = dependencies;

  function holdUntilSent(reply: FastifyReply, bytes: number): void {
    if (reply.raw.closed) load.transferBytes.release(bytes);
    else reply.raw.once("close", () => load.transferBytes.release(bytes));
  }

  function admitBody({ headers }: FastifyRequest, reply: FastifyReply, done: () => void): void {
    const unknownLength = headers["transfer-encoding"] !== undefined;
    const bytes = unknownLength ? 0 : Number(headers["content-length"]);
    if (bytes >= LARGE_TRANSFER_BYTES && bytes <= REQUEST_LIMITS.bodyBytes) {
      load.transferBytes.claim(bytes);
      holdUntilSent(reply, bytes);
    }
    done();
  }

  async function handler(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const { method, headers, url } = request.raw;
    const search = method === "GET" ? (/\?.*/.exec(url ?? "")?.[0] ?? "") : "";
    const mediaType = chooseMediaType(headers.accept, method === "GET" && search === "");
    if (mediaType === HTML) return void reply.redirect("explorer");
    if (mediaType === undefined) {
      const message =
        "The Accept header must allow application/json or application/graphql-response+json.";
      return sendError(reply, 406, new ApiError("BAD_USER_INPUT", message));
    }

    let status: number | undefined;
    const contextValue = {
      context: createContext(request.raw, headers.authorization),
      onReply: (result: Reply) => (status = statusOf(result, mediaType)),
    };
    const response = await apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: {
        method: request.method,
        headers: APOLLO_HEADERS,
        search,
        body: request.body,
      },
      context: () => Promise.resolve(contextValue),
    });
    if (response.body.kind !== "complete") throw new Error("The schema has no @defer or @stream.");

    const body = response.body.string;
    if (body.length >= LARGE_TRANSFER_BYTES) {
      load.transferBytes.overdraw(body.length);
      holdUntilSent(reply, body.length);
    }
    if (response.status === 405) reply.header("allow", response.headers.get("allow"));
    if (method === "GET") reply.header("cache-control", "no-store");
    reply
      .code(status ?? response.status ?? 200)
      .type(mediaType)
      .send(body);
  }

  function sendError(reply: FastifyReply, status: number, error: unknown): void {
    const errors = toClientErrors([error], log);
    reply.code(STATUS_BY_CODE[errors[0]?.code ?? ""] ?? status).type(JSON_TYPE);
    reply.send(JSON.stringify({ errors }));
  }

  app.removeContentTypeParser("text/plain");
  app.setErrorHandler((error: FastifyError, _request, reply) => {
    sendError(reply, error.statusCode ?? 500, explainHttpError(error));
  });
  app.all("/graphql", { onRequest: admitBody }, handler);
}

/** Clients of plain application/json read a GraphQL error only from a reply with status 200. */
function statusOf({ data, errors }: Reply, mediaType: string): number {
  if (data !== undefined) return 200;
  return STATUS_BY_CODE[errors?.[0]?.code ?? ""] ?? (mediaType === JSON_TYPE ? 200 : 400);
}

function explainHttpError(error: FastifyError): unknown {
  const { statusCode = 500 } = error;
  if (statusCode === 413) return bodyTooLarge();
  if (statusCode === 415) {
    return new ApiError("BAD_USER_INPUT", "Send the body with Content-Type: application/json.");
  }
  return statusCode < 500 ? new ApiError("BAD_USER_INPUT", error.message) : error;
}
