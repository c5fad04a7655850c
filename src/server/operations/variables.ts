import {
  type DocumentNode,
  type GraphQLSchema,
  isNonNullType,
  type OperationDefinitionNode,
  TypeInfo,
  ValidationContext,
} from "graphql";
import { enforceLimit } from "../../graphql/errors.ts";
import { REQUEST_LIMITS } from "../request-limits.ts";

/** Counts without recursion, since JSON can nest deeper than the stack. */
export function limitVariables(variables: object): void {
  const pending = [variables];
  let count = 0;
  for (let parent = pending.pop(); parent; parent = pending.pop()) {
    const values: unknown[] = Array.isArray(parent) ? parent : Object.values(parent);
    count += values.length;
    enforceLimit(count, REQUEST_LIMITS.variableValues, "values fit in a request's variables");
    for (const value of values) if (typeof value === "object" && value) pending.push(value);
  }
}

/**
 * The variables that stand where null is not allowed. One with a default may be declared
 * nullable all the same, and then only execution would notice a null, each engine in its own way.
 */
export function nonNullVariables(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
): string[] {
  const context = new ValidationContext(schema, document, new TypeInfo(schema), () => undefined);
  const usages = context.getRecursiveVariableUsages(operation);
  const strict = usages.filter(({ type }) => isNonNullType(type));
  return [...new Set(strict.map(({ node }) => node.name.value))];
}
