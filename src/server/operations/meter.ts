import {
  defaultFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isObjectType,
} from "graphql";
import type { Context } from "../../graphql/context.ts";
import { TooManyRows } from "../../graphql/loader.ts";
import type { Load } from "../load.ts";
import { REQUEST_LIMITS } from "../request-limits.ts";
import { COST_TABLE, ROOT_SCOPE } from "./cost-table.ts";
import { COSTLY, costOfValue, type Quote, tooCostly } from "./cost.ts";
import type { PlannedField, Selection } from "./plan.ts";

type Path = GraphQLResolveInfo["path"];
type Fetched = unknown[] | { nodes: unknown[] };

const meters = new WeakMap<Context, Meter>();

/** Adds the rows that one execution fetches to its cost, and stops it at the limit. */
export class Meter {
  /** Once set, no further stored list is read, and this error is the whole reply. */
  refusal: unknown;
  private charged = 0;

  constructor(
    context: Context,
    private readonly plan: Selection,
    private readonly quote: Quote,
    private readonly load: Load,
  ) {
    meters.set(context, this);
  }

  /** The list or page that `fetch` reads or, once the operation is refused, an empty one. */
  async read(path: Path, fetch: () => Promise<Fetched>): Promise<Fetched> {
    if (this.refusal) return NOTHING;
    try {
      const fetched = await fetch();
      this.charge(path, (Array.isArray(fetched) ? fetched : fetched.nodes).length);
      return this.refusal ? NOTHING : fetched;
    } catch (error) {
      if (!(error instanceof TooManyRows)) throw error;
      this.refusal ??= error;
      return NOTHING;
    }
  }

  /** Compiled execution waits for every field, so no charge can follow this. */
  stop(): void {
    this.load.fetchedCost.release(this.charged);
  }

  private charge(path: Path, rows: number): void {
    const field = this.fieldAt(path);
    if (this.refusal || !field) return;
    const points = costOfValue(field, { ...ROOT_SCOPE, rows }, {}, this.quote);
    const cost = this.quote.cost + this.charged + points;
    try {
      if (cost > REQUEST_LIMITS.cost) throw tooCostly();
      if (cost >= COSTLY) this.load.buffers.requireRoom();
      this.load.fetchedCost.claim(points);
      this.charged += points;
    } catch (error) {
      this.refusal = error;
    }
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
      field.resolve = (parent, args, context: Context, info) => {
        const fetch = (): Promise<Fetched> =>
          resolve(parent, args, context, info) as Promise<Fetched>;
        return meters.get(context)?.read(info.path, fetch) ?? fetch();
      };
    }
  }
}
