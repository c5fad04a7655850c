import { type ExecutionResult, GraphQLError } from "graphql";
import type { PlannedField, Selection } from "./plan.ts";

const MAX_ERRORS = 100;

type Path = readonly (string | number)[];

/**
 * Keeps one error for each null in the reply, the first that spread to it, in order of path.
 * graphql-js and graphql-jit differ in their order, in what they report from under a null, and in
 * the locations of a field that is selected twice.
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
    .map(([, error]) => {
      const { message, path = [], originalError = error } = error;
      const nodes = fieldsOn(path, plan).at(-1)?.field.nodes[0];
      return new GraphQLError(message, { nodes, path, originalError });
    });
}

/** The fields that `path` leads through, each with the length of its own path. */
function fieldsOn(path: Path, plan: Selection): { field: PlannedField; depth: number }[] {
  let selection = plan;
  return path.flatMap((key, index) => {
    const field = typeof key === "string" ? selection.fields.get(key) : undefined;
    if (!field) return [];
    selection = field.selection;
    return { field, depth: index + 1 };
  });
}

/** The path of the nearest nullable field at or above `path`. No list has nullable items. */
function spreadTo(path: Path, plan: Selection): Path {
  return path.slice(0, fieldsOn(path, plan).findLast(({ field }) => field.nullable)?.depth ?? 0);
}

function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Record<string, unknown> | null)?.[key], data);
}
