import {
  defaultFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isObjectType,
} from "graphql";
import type { Context } from "../../graphql/context.ts";
import { ApiError } from "../../graphql/errors.ts";
import type { Load } from "../load.ts";
import { REQUEST_LIMITS } from "../request-limits.ts";
import { COST_TABLE, ROOT_SCOPE } from "./cost-table.ts";
import { costOfValue, type PlannedField, type Pricing, type Selection } from "./plan.ts";

type Path = GraphQLResolveInfo["path"];

/** From this cost on, an operation takes long enough, and replies with enough, to wait its turn. */
export const COSTLY = 25_000;

export function tooCostly(): ApiError {
  return new ApiError(
    "LIMIT_EXCEEDED",
    `At most ${REQUEST_LIMITS.cost.toLocaleString("en")} points of cost fit in one operation. ` +
      "Ask for smaller pages, fewer fields or fewer boards.",
  );
}

const meters = new WeakMap<Context, Meter>();

/** Adds the rows that one execution fetches to its cost, and stops it at the limit. */
export class Meter {
  /** Once set, no further stored list is read, and this error is the whole reply. */
  refusal: unknown;

  constructor(
    context: Context,
    private readonly plan: Selection,
    private readonly pricing: Pricing,
    private readonly load: Load,
    private cost: number,
  ) {
    meters.set(context, this);
  }

  /** The fetched list or page or, once the limit is passed, an empty one. */
  charge(path: Path, fetched: unknown): unknown {
    const list = fetched as unknown[] | { nodes: unknown[] };
    const rows = (Array.isArray(list) ? list : list.nodes).length;
    const field = this.fieldAt(path);
    if (field) this.cost += costOfValue(field, { ...ROOT_SCOPE, rows }, {}, this.pricing);
    try {
      if (this.cost > REQUEST_LIMITS.cost) throw tooCostly();
      if (this.cost >= COSTLY) this.load.requireRoomForReply();
    } catch (error) {
      this.refusal ??= error;
    }
    return this.refusal ? NOTHING : fetched;
  }

  private fieldAt({ prev, key }: Path): PlannedField | undefined {
    const parent = prev && this.fieldAt(prev);
    return typeof key === "number" ? parent : (parent?.selection ?? this.plan).fields.get(key);
  }
}

/** Reads as an empty list and as an empty page. Thousands of errors would take far longer. */
const NOTHING = Object.assign([], {
  edges: [],
  nodes: [],
  totalCount: 0,
  pageInfo: { hasNextPage: false, hasPreviousPage: false },
});

/** Makes each stored list report to its execution's meter, if there is one. */
export function meterStoredLists(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of Object.values(type.getFields())) {
      if (!COST_TABLE[`${type.name}.${field.name}`]?.stored) continue;
      const resolve = field.resolve ?? defaultFieldResolver;
      field.resolve = async (parent, args, context: Context, info) => {
        const meter = meters.get(context);
        if (meter?.refusal) return NOTHING;
        const fetched = await resolve(parent, args, context, info);
        return meter ? meter.charge(info.path, fetched) : fetched;
      };
    }
  }
}
