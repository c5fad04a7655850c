import { lexicographicSortSchema, printSchema } from "graphql";
import { schema } from "./schema.ts";

console.log("# Generated from the resolvers by `npm run schema`.\n");
console.log(printSchema(lexicographicSortSchema(schema)));
