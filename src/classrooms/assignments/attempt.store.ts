import type { PrismaClient } from "../../database/generated/client.ts";
import { NIL_ID } from "../../graphql/ids.ts";
import type { Session } from "../../sessions/session.ts";

export interface Attempt extends Session {
  attemptNumber: number;
}

export function findAttempts(prisma: PrismaClient, ids: string[]): Promise<Attempt[]> {
  return prisma.$queryRaw`SELECT * FROM "Session" WHERE id = ANY(${ids}::uuid[])`;
}

export async function findLatestAttempt(
  prisma: PrismaClient,
  assignmentId: string,
  accountId: string,
): Promise<Attempt | undefined> {
  const [attempt] = await prisma.$queryRaw<Attempt[]>`
    SELECT * FROM "Session"
    WHERE "assignmentId" = ${assignmentId}::uuid AND "accountId" = ${accountId}::uuid
    ORDER BY "attemptNumber" DESC LIMIT 1`;
  return attempt;
}

/** Small enough that decoding a batch holds nothing else up. */
const BATCH_SIZE = 2_000;

/** Every attempt at an assignment, in batches. Each student's come in the order they were made. */
export async function* streamAttempts(
  prisma: PrismaClient,
  assignmentId: string,
): AsyncGenerator<Attempt[]> {
  let after = { accountId: NIL_ID, attemptNumber: 0 };
  for (;;) {
    const batch = await prisma.$queryRaw<Attempt[]>`
      SELECT * FROM "Session"
      WHERE "assignmentId" = ${assignmentId}::uuid
        AND ("accountId", "attemptNumber") > (${after.accountId}::uuid, ${after.attemptNumber}::int)
      ORDER BY "accountId", "attemptNumber" LIMIT ${BATCH_SIZE}::int`;
    yield batch;
    const last = batch[BATCH_SIZE - 1];
    if (!last) return;
    after = last;
  }
}
