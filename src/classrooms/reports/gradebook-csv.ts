import { setImmediate } from "node:timers/promises";
import type { PrismaClient } from "../../database/generated/client.ts";
import { listAssignments } from "../assignments/assignment.store.ts";
import { score } from "./score.ts";
import { csvHeader, studentLine, wholeClass } from "./spreadsheet.ts";
import { listResults } from "./standing.store.ts";

/** Other requests get a turn after this many rows. */
const ROWS_AT_ONCE = 200;

/** A row for each student and a column for each assignment, read a column at a time. */
export async function gradebookCsv(prisma: PrismaClient, classroomId: string): Promise<string> {
  const now = new Date();
  const students = await wholeClass(prisma, classroomId);
  const assignments = await listAssignments(prisma, [classroomId]);
  const scores = new Map(
    students.map(({ id }) => [id, assignments.map((): number | null => null)]),
  );

  for (const [column, { id: assignmentId, puzzle }] of assignments.entries()) {
    const optimal = puzzle.optimalMoveCount();
    const results = await listResults(prisma, { assignmentId, classroomId, now });
    for (const { id, bestMoveCount } of results) {
      const row = scores.get(id);
      if (row) row[column] = bestMoveCount === null ? 0 : score(optimal, bestMoveCount);
    }
  }

  const lines = [csvHeader(assignments.map(({ title }) => title))];
  for (const student of students) {
    lines.push(studentLine(student, scores.get(student.id) ?? []));
    if (lines.length % ROWS_AT_ONCE === 0) await setImmediate();
  }
  return lines.join("");
}
