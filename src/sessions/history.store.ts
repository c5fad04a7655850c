import type { PrismaClient } from "../database/generated/client.ts";
import { groupByRequest, requestsAsJson } from "./batch.store.ts";
import type { Entry } from "./entry.ts";
import type { VersionRange } from "./play.ts";

export interface HistoryRange extends VersionRange {
  sessionId: string;
}

/** The entries of each range, oldest first. */
export async function findEntries(
  prisma: PrismaClient,
  ranges: readonly HistoryRange[],
): Promise<Entry[][]> {
  const rows = await prisma.$queryRaw<(Entry & { request: number })[]>`
    SELECT r.request, e.*
    FROM json_to_recordset(${requestsAsJson(ranges)}::text::json)
      AS r(request int, "sessionId" uuid, first int, last int),
    LATERAL (
      SELECT * FROM "HistoryEntry"
      WHERE "sessionId" = r."sessionId" AND version BETWEEN r.first AND r.last
      ORDER BY version
    ) e
    ORDER BY r.request, e.version`;
  return groupByRequest(ranges, rows);
}
