import { GraphQLError } from "graphql";
import type { Logger } from "pino";
import { classifyFailure } from "../../database/failures.ts";
import { ApiError } from "../../graphql/errors.ts";

/** An error that is fit to leave the server. */
export class ClientError extends GraphQLError {
  constructor(
    readonly code: string,
    message: string,
    origin?: GraphQLError,
  ) {
    super(shorten(message), { path: origin?.path, extensions: { code } });
    Object.defineProperty(this, "locations", { value: origin?.locations });
  }
}

const MESSAGE_END_LENGTH = 300;

/** graphql-js quotes a bad value in full, between the variable's name and the cause. */
function shorten(message: string): string {
  if (message.length <= 2 * MESSAGE_END_LENGTH) return message;
  return `${message.slice(0, MESSAGE_END_LENGTH)} … ${message.slice(-MESSAGE_END_LENGTH)}`;
}

/** Masks and logs whatever was not meant for the client. */
export function toClientErrors(thrown: readonly unknown[], log: Logger): ClientError[] {
  const logged = new Set<string>();
  return thrown.map((error) => {
    const origin = error instanceof GraphQLError ? error : undefined;
    const cause = origin?.originalError ?? error;
    if (cause instanceof ApiError) return new ClientError(cause.code, cause.message, origin);
    // Without a path it concerns the request: its syntax, its fields or its variables.
    if (origin && !origin.path) return new ClientError("BAD_USER_INPUT", origin.message, origin);

    const [code, message] = explain(cause);
    if (code !== "NOT_FOUND" && !logged.has(code)) {
      logged.add(code);
      log[code === "UNAVAILABLE" ? "warn" : "error"]({ err: cause }, message);
    }
    return new ClientError(code, message, origin);
  });
}

function explain(cause: unknown): [code: string, message: string] {
  switch (classifyFailure(cause)) {
    case "unavailable":
    case "aborted":
      return ["UNAVAILABLE", "The database is unavailable. Try again in a moment."];
    case "missing-reference":
      return ["NOT_FOUND", "What this request refers to has just been erased."];
    default:
      return ["INTERNAL_SERVER_ERROR", "Something went wrong on the server."];
  }
}
