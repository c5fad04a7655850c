import type { ExecutionResult, GraphQLError } from "graphql";
import type { PlannedField, Selection } from "./plan.ts";

const MAX_ERRORS = 100;

/**
 * Keeps one error for each null in the reply, the first that spread to it, in order of path.
 * graphql-js and graphql-jit differ in their order, and in what they report from under a null.
 */
export function settleErrors(
  { data, errors = [] }: ExecutionResult,
  plan: Selection,
): GraphQLError[] {
  const causes = new Map<string, GraphQLError>();
  for (const error of errors) {
    const path = spreadTo(error.path ?? [], plan);
    const place = path.join(".");
    if (!causes.has(place) && valueAt(data, path) === null) causes.set(place, error);
  }
  return [...causes]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .slice(0, MAX_ERRORS)
    .map(([, error]) => error);
}

/** The path of the nearest nullable field at or above `path`. No list has nullable items. */
function spreadTo(path: readonly (string | number)[], plan: Selection): (string | number)[] {
  let selection: Selection | undefined = plan;
  let length = 0;
  for (const [index, key] of path.entries()) {
    if (typeof key === "number") continue;
    const field: PlannedField | undefined = selection?.fields.get(key);
    if (field?.nullable) length = index + 1;
    selection = field?.selection;
  }
  return path.slice(0, length);
}

function valueAt(data: unknown, path: (string | number)[]): unknown {
  return path.reduce((value, key) => (value as Record<string, unknown> | null)?.[key], data);
}
