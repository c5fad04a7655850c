import DataLoader from "dataloader";
import type { PrismaClient } from "../database/generated/client.ts";
import type { Context } from "./context.ts";
import { onePer } from "./one-per.ts";

/**
 * Gathers a request's look-ups into one call of `loadMany`, which answers in the order of its
 * keys. Nothing is cached, so a field never sees data from before an earlier mutation.
 */
export function loader<Key, Value>(
  loadMany: (prisma: PrismaClient, keys: readonly Key[]) => Promise<Value[]>,
): (context: Context, key: Key) => Promise<Value> {
  const loaderOf = onePer(
    ({ database }: Context) =>
      new DataLoader<Key, Value>((keys) => loadMany(database.prisma, keys), { cache: false }),
  );
  return (context, key) => loaderOf(context).load(key);
}
