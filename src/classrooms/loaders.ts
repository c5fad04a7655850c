import type { PrismaClient } from "../database/generated/client.ts";
import type { Context } from "../graphql/context.ts";
import { enforceRowLimit, loader } from "../graphql/loader.ts";
import { findAssignments, listAssignments } from "./assignments/assignment.store.ts";
import { findClassrooms } from "./classroom.store.ts";
import { groupBy } from "./grouping.ts";
import { findAttempts } from "./assignments/attempt.store.ts";
import { listStandingsOfStudents } from "./reports/standing.store.ts";
import { countStudents, findStudentsOfAccounts } from "./students/student.store.ts";

/** Loads the rows under one key, with one statement for all the keys that a request asks for. */
function rowsLoader<Row>(
  find: (prisma: PrismaClient, keys: string[]) => Promise<Row[]>,
  keyOf: (row: Row) => string,
): (context: Context, key: string) => Promise<Row[]> {
  return loader(async (prisma, keys: readonly string[]) => {
    const groups = groupBy(await find(prisma, [...new Set(keys)]), keyOf);
    const lists = keys.map((key) => groups.get(key) ?? []);
    enforceRowLimit(lists.reduce((rows, list) => rows + list.length, 0));
    return lists;
  });
}

// None of these checks access: their keys come from rows that the reader has already reached.
export const loadClassroom = rowsLoader(findClassrooms, (row) => row.id);
export const loadStudentCount = rowsLoader(countStudents, (row) => row.classroomId);
export const loadStudentOfAccount = rowsLoader(findStudentsOfAccounts, (row) => row.accountId);
export const loadAssignment = rowsLoader(findAssignments, (row) => row.id);
export const loadAssignmentsOfClassroom = rowsLoader(listAssignments, (row) => row.classroomId);
export const loadAttempt = rowsLoader(findAttempts, (row) => row.id);
export const loadStandingsOfStudent = rowsLoader(listStandingsOfStudents, (row) => row.studentId);
