import {
  defaultFieldResolver,
  type GraphQLFieldResolver,
  type GraphQLSchema,
  isObjectType,
} from "graphql";
import type { Context } from "../../graphql/context.ts";
import { onePer } from "../../graphql/one-per.ts";
import { COST_TABLE } from "./cost-table.ts";
import { type Fetched, Meter } from "./meter.ts";

type Resolver = GraphQLFieldResolver<unknown, Context>;

/** Wraps the resolvers whose rules in the cost table take effect while an operation runs. */
export function rationReads(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of Object.values(type.getFields())) {
      const { stored, lane } = COST_TABLE[`${type.name}.${field.name}`] ?? {};
      if (stored) field.resolve = metered(field.resolve ?? defaultFieldResolver);
      if (lane) field.resolve = inLane(lane, field.resolve ?? defaultFieldResolver);
    }
  }
}

function metered(resolve: Resolver): Resolver {
  return (parent, args, context, info) => {
    const fetch = (): Promise<Fetched> => resolve(parent, args, context, info) as Promise<Fetched>;
    return Meter.of(context)?.read(info.path, fetch) ?? fetch();
  };
}

const lastInLanes = onePer<Context, Map<string, Promise<unknown>>>(() => new Map());

function inLane(lane: string, resolve: Resolver): Resolver {
  return (parent, args, context, info) => {
    const last = lastInLanes(context);
    const run = (): unknown => resolve(parent, args, context, info);
    const result = Promise.resolve(last.get(lane)).then(run, run);
    last.set(lane, result);
    return result;
  };
}
