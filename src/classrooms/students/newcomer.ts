import { randomUUID } from "node:crypto";
import { type NewToken, newToken } from "../../accounts/token.ts";
import type { StudentName } from "./student-name.ts";
import type { Enrolment, StoredStudent } from "./student.type.ts";

/** A student with their account, ready to be stored. */
export interface Newcomer extends NewToken {
  student: StoredStudent & StudentName;
}

export function newcomer(
  classroomId: string,
  name: StudentName,
  externalId: string | null,
): Newcomer {
  const student = { id: randomUUID(), accountId: randomUUID(), classroomId, externalId, ...name };
  return { student, ...newToken() };
}

export function enrolmentOf({ student, token }: Newcomer, readerId: string): Enrolment {
  return { student: { ...student, readerId }, token };
}
