import {
  type DocumentNode,
  type GraphQLSchema,
  isNonNullType,
  type OperationDefinitionNode,
  TypeInfo,
  ValidationContext,
} from "graphql";

export type Variables = Readonly<Record<string, unknown>>;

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
