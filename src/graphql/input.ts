import { readName, type Result } from "../hanoi/index.ts";
import { ApiError } from "./errors.ts";
import { LIMITS } from "./limits.ts";

/** The value that the core accepted, or its problem as an error for the client. */
export function accepted<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new ApiError(result.problem.code, result.problem.message);
}

/** A name or a title as it is stored. `what` names it in an error. */
export function acceptedName(text: string, what: string): string {
  return accepted(readName(text, what, LIMITS.nameLength));
}
