import { initGraphQLTada } from "gql.tada";
import type { introspection } from "../generated/schema.d.ts";

/** Parses an operation, and infers its variables and result from schema.graphql. */
export const graphql = initGraphQLTada<{
  introspection: introspection;
  disableMasking: true;
  scalars: { ID: string; BigInt: string; DateTime: string };
}>();

export type { ResultOf, VariablesOf } from "gql.tada";
