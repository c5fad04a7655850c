import { retryAborted } from "../database/failures.ts";
import type { Prisma, PrismaClient } from "../database/generated/client.ts";

/**
 * Runs a delete that cascades to the sessions matching `sessions`. A cascade locks rows in no set
 * order and would deadlock with moves being saved, so they are locked first, in id order, as
 * saving does. Returns the ids of the accounts that lost sessions, for the caller to publish.
 */
export async function eraseWithSessions(
  prisma: PrismaClient,
  sessions: Prisma.Sql,
  erase: () => Prisma.PrismaPromise<unknown>,
): Promise<string[]> {
  const [players] = await retryAborted(() =>
    prisma.$transaction([
      prisma.$queryRaw<{ id: string }[]>`
        WITH locked AS MATERIALIZED (
          SELECT "accountId" FROM "Session" WHERE ${sessions} ORDER BY id FOR UPDATE
        )
        SELECT DISTINCT "accountId" AS id FROM locked`,
      erase(),
    ]),
  );
  return players.map(({ id }) => id);
}
