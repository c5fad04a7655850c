import type { PrismaClient } from "../../database/generated/client.ts";
import type { Context } from "../../graphql/context.ts";
import { loader } from "../../graphql/loader.ts";

/**
 * For a read that visits a whole class. However often one request repeats it under aliases, it
 * runs once at a time, so that other requests get the database in between.
 */
export function inTurn<Request, Value>(
  read: (prisma: PrismaClient, request: Request) => Promise<Value>,
): (context: Context, request: Request) => Promise<Value> {
  return loader(async (prisma, requests: readonly Request[]) => {
    const values: Value[] = [];
    for (const request of requests) values.push(await read(prisma, request));
    return values;
  });
}
