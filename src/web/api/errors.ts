import { CombinedError } from "urql";

export function errorCode(error: unknown): unknown {
  return error instanceof CombinedError ? error.graphQLErrors[0]?.extensions.code : undefined;
}

/** Whether the same request may well succeed later. */
export function isTemporary(error: unknown): boolean {
  if (error instanceof CombinedError && error.networkError) return true;
  return errorCode(error) === "UNAVAILABLE" || errorCode(error) === "RATE_LIMITED";
}

/** A sentence for the user. The server's own messages are written to be shown. */
export function errorMessage(error: unknown): string {
  // Only this one is written for programmers.
  if (errorCode(error) === "UNAUTHENTICATED") {
    return "That token is not known here. It is mistyped, or it has been replaced.";
  }
  if (error instanceof CombinedError) {
    return error.graphQLErrors[0]?.message ?? "The server cannot be reached. Check the connection.";
  }
  return error instanceof Error ? error.message : String(error);
}
