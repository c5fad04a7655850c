import { STATUS_CODES } from "node:http";
import { HeaderMap } from "@apollo/server";
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Logger } from "pino";
import { ApiError } from "../../graphql/errors.ts";
import type { ContextFactory } from "../context.ts";
import { LARGE_BYTES, type Load } from "../load.ts";
import { toClientErrors } from "../operations/client-error.ts";
import type { Reply } from "../operations/executor.ts";
import { bodyTooLarge } from "../request-limits.ts";
import { admitJson } from "./admit-json.ts";
import { type Apollo, bytesOf } from "./apollo.ts";
import { createCohorts } from "./cohort.ts";
import { chooseMediaType, HTML, JSON_TYPE } from "./media-type.ts";

interface Dependencies {
  apollo: Apollo;
  createContext: ContextFactory;
  load: Load;
  log: Logger;
}

type Request = FastifyRequest<{ Body: string | undefined }>;

// Apollo would parse the Accept header twice for each request; an empty one is not parsed at all.
const APOLLO_HEADERS = new HeaderMap([["accept", ""]]);

/** For a request that was refused as a whole. */
const STATUS_BY_CODE: Partial<Record<string, number>> = {
  UNAVAILABLE: 503,
  INTERNAL_SERVER_ERROR: 500,
};

/** Serves GraphQL over HTTP at /graphql. */
export function serveGraphQL(app: FastifyInstance, dependencies: Dependencies): void {
  const { apollo, createContext, load, log } = dependencies;
  const joinCohort = createCohorts();

  function countLargeBody({ raw, headers }: FastifyRequest, reply: FastifyReply): void {
    if (!headers["transfer-encoding"] && !(Number(headers["content-length"]) >= LARGE_BYTES))
      return;
    const { socket } = raw;
    let bytes = 0;
    function count(chunk: Buffer): void {
      bytes += chunk.length;
      load.buffers.add(socket, chunk.length);
    }
    raw.on("data", count);
    reply.raw.once("close", () => {
      raw.off("data", count);
      load.buffers.release(socket, bytes);
    });
  }

  function countLargeReply({ raw: { socket } }: Request, reply: FastifyReply, bytes: number): void {
    if (bytes < LARGE_BYTES) return;
    load.buffers.add(socket, bytes);
    reply.raw.once("close", () => load.buffers.release(socket, bytes));
  }

  async function handler(request: Request, reply: FastifyReply): Promise<void> {
    const { method, headers, url, body } = request;
    const search = method === "GET" ? (/\?.*/.exec(url)?.[0] ?? "") : "";
    const mediaType = chooseMediaType(headers.accept, method === "GET" && search === "");
    if (mediaType === HTML) return void reply.redirect("explorer");
    if (mediaType === undefined) throw Object.assign(new Error(), { statusCode: 406 });

    await joinCohort();
    const contextValue = {
      context: createContext(request.raw, headers.authorization),
      statusOf: (result: Reply) => statusOf(result, mediaType),
    };
    const claimed = body ? admitJson(body, load) : 0;
    try {
      const response = await apollo.executeHTTPGraphQLRequest({
        httpGraphQLRequest: { method, headers: APOLLO_HEADERS, search, body: body && parse(body) },
        context: () => Promise.resolve(contextValue),
      });
      const payload = bytesOf(response);
      countLargeReply(request, reply, payload.length);

      if (response.status === 405) reply.header("allow", response.headers.get("allow"));
      if (method === "GET") reply.header("cache-control", "no-store");
      reply
        .code(response.status ?? 200)
        .type(mediaType)
        .send(payload);
    } finally {
      load.requestBytes.release(claimed);
    }
  }

  app.removeAllContentTypeParsers();
  app.addContentTypeParser("application/json", { parseAs: "string" }, (_request, text, done) => {
    done(null, text);
  });
  app.setErrorHandler((error: FastifyError, _request, reply) => {
    const errors = toClientErrors([explainHttpError(error)], log);
    // Fastify would close the connection, and a client that is still sending would miss the reply.
    reply.removeHeader("connection");
    reply
      .code(STATUS_BY_CODE[errors[0]?.code ?? ""] ?? error.statusCode ?? 400)
      .type(JSON_TYPE)
      .send(JSON.stringify({ errors }));
  });
  app.all<{ Body: string | undefined }>("/graphql", {
    preParsing(request, reply, _payload, done) {
      countLargeBody(request, reply);
      done();
    },
    handler,
  });
}

function parse(json: string): unknown {
  try {
    // Windows PowerShell saves a file with a byte order mark.
    return JSON.parse(json.startsWith("\uFEFF") ? json.slice(1) : json);
  } catch (error) {
    throw new ApiError("BAD_USER_INPUT", `The body is not JSON. ${(error as Error).message}`);
  }
}

/** Clients of plain application/json read a GraphQL error only from a reply with status 200. */
function statusOf({ data, errors }: Reply, mediaType: string): number {
  if (data !== undefined) return 200;
  return STATUS_BY_CODE[errors?.[0]?.code ?? ""] ?? (mediaType === JSON_TYPE ? 200 : 400);
}

const ADVICE: Partial<Record<number, string>> = {
  406: "The Accept header must allow application/json or application/graphql-response+json.",
  415: "Send the body with Content-Type: application/json.",
};

/** Never uses the error's own message: one about a file would hold its path. */
function explainHttpError(error: FastifyError): unknown {
  const { statusCode = 500 } = error;
  if (statusCode >= 500) return error;
  if (statusCode === 413) return bodyTooLarge();
  return new ApiError("BAD_USER_INPUT", ADVICE[statusCode] ?? `${STATUS_CODES[statusCode] ?? ""}.`);
}
