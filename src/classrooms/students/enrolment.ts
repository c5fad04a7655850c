import type { Prisma, PrismaClient } from "../../database/generated/client.ts";
import { ApiError } from "../../graphql/errors.ts";
import { withClassroomLock } from "../classroom.store.ts";
import type { Classroom } from "../classroom.type.ts";
import { unknownJoinCode } from "../join-code.ts";
import { enforceClassSize } from "./class-size.ts";
import type { StudentName } from "./student-name.ts";
import { countStudents, findNamesakes, insertStudents, saveStudentName } from "./student.store.ts";
import type { Enrolment, Student } from "./student.type.ts";

/** Enrols someone who came with the classroom's join code. */
export function join(
  prisma: PrismaClient,
  { id, joinCode }: Classroom,
  name: StudentName,
): Promise<Enrolment> {
  return withClassroomLock(prisma, id, async (tx, current) => {
    if (current.joinCode !== joinCode) throw unknownJoinCode();
    await enforceFreeName(tx, id, name);
    const [size] = await countStudents(tx, [id]);
    enforceClassSize((size?.count ?? 0) + 1);
    const [enrolment] = await insertStudents(tx, id, [{ ...name, externalId: null }]);
    return enrolment as Enrolment;
  });
}

export function rename(
  prisma: PrismaClient,
  student: Student,
  name: StudentName,
): Promise<Student> {
  return withClassroomLock(prisma, student.classroomId, async (tx) => {
    await enforceFreeName(tx, student.classroomId, name, student.id);
    await saveStudentName(tx, student.id, name);
    return { ...student, ...name };
  });
}

/** A student may respell their own name even where a roster gave them a namesake. */
async function enforceFreeName(
  tx: Prisma.TransactionClient,
  classroomId: string,
  { nameKey }: StudentName,
  studentId = "",
): Promise<void> {
  const holders = await findNamesakes(tx, classroomId, nameKey);
  if (holders.length === 0 || holders.includes(studentId)) return;
  throw new ApiError(
    "NAME_TAKEN",
    "A student in this classroom already has that name. " +
      "They sign in with their token, which the teacher can replace; anyone else needs another name.",
  );
}
