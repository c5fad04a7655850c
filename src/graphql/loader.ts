import DataLoader from "dataloader";
import type { PrismaClient } from "../database/generated/client.ts";
import type { Context } from "./context.ts";
import { ApiError } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { onePer } from "./one-per.ts";

/** Lists inside lists multiply, so a statement that reads them stops here, one past the limit. */
export const ROW_LIMIT = LIMITS.rowsPerStatement + 1;

export class TooManyRows extends ApiError {
  constructor() {
    const limit = LIMITS.rowsPerStatement.toLocaleString("en");
    super("LIMIT_EXCEEDED", `At most ${limit} rows fit in nested lists. Ask for smaller pages.`);
  }
}

export function enforceRowLimit(rows: number): void {
  if (rows >= ROW_LIMIT) throw new TooManyRows();
}

/**
 * Gathers a request's look-ups into one call of `loadMany`, which gets each key once and answers
 * in their order. Nothing is cached, so a field never sees data from before an earlier mutation.
 */
export function loader<Key, Value>(
  loadMany: (prisma: PrismaClient, keys: readonly Key[]) => Promise<Value[]>,
): (context: Context, key: Key) => Promise<Value> {
  async function loadBatch(prisma: PrismaClient, keys: readonly Key[]): Promise<Value[]> {
    const distinct: Key[] = [];
    const placeByJson = new Map<string, number>();
    const places = keys.map((key) => {
      const json = JSON.stringify(key);
      const place = placeByJson.get(json) ?? distinct.push(key) - 1;
      placeByJson.set(json, place);
      return place;
    });
    const loaded = await loadMany(prisma, distinct);
    const values = places.map((place) => loaded[place] as Value);
    // This also refuses whatever a statement cut short at `ROW_LIMIT`.
    enforceRowLimit(
      values.reduce((rows, list) => rows + (Array.isArray(list) ? list.length : 0), 0),
    );
    return values;
  }

  const loaderOf = onePer(
    ({ database }: Context) =>
      new DataLoader<Key, Value>((keys) => loadBatch(database.prisma, keys), { cache: false }),
  );
  return (context, key) => loaderOf(context).load(key);
}
