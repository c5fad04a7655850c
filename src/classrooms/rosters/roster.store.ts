import type { Prisma } from "../../database/generated/client.ts";
import type { Enrolled } from "./match-roster.ts";

export function listEnrolled(
  tx: Prisma.TransactionClient,
  classroomId: string,
): Promise<Enrolled[]> {
  return tx.$queryRaw`
    SELECT id, "nameKey", "externalId" FROM "Student" WHERE "classroomId" = ${classroomId}::uuid`;
}

export async function saveExternalIds(
  tx: Prisma.TransactionClient,
  students: readonly Enrolled[],
): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Student" s SET "externalId" = given."externalId"
    FROM json_to_recordset(${JSON.stringify(students)}::text::json)
      AS given(id uuid, "externalId" text)
    WHERE s.id = given.id`;
}
