import type { PrismaClient } from "../../database/generated/client.ts";
import { ApiError } from "../../graphql/errors.ts";
import { withClassroomLock } from "../classroom.store.ts";
import type { Classroom } from "../classroom.type.ts";
import { unknownJoinCode } from "../join-code.ts";
import { enforceClassSize } from "./class-size.ts";
import { enrolmentOf, newcomer } from "./newcomer.ts";
import type { StudentName } from "./student-name.ts";
import { findNamesakes, insertStudents, saveStudentName } from "./student.store.ts";
import type { Enrolment, Student } from "./student.type.ts";

/** Enrols someone who came with the classroom's join code. */
export function join(
  prisma: PrismaClient,
  { id, joinCode }: Classroom,
  name: StudentName,
): Promise<Enrolment> {
  return withClassroomLock(prisma, id, async (tx, current) => {
    if (current.joinCode !== joinCode) throw unknownJoinCode();
    const { classSize, namesakes } = await findNamesakes(tx, id, name);
    if (namesakes.length > 0) throw nameTaken();
    enforceClassSize(classSize + 1);
    const joiner = newcomer(id, name, null);
    await insertStudents(tx, [joiner]);
    return enrolmentOf(joiner, joiner.student.accountId);
  });
}

export function rename(
  prisma: PrismaClient,
  student: Readonly<Student>,
  name: StudentName,
): Promise<Student> {
  return withClassroomLock(prisma, student.classroomId, async (tx) => {
    const { namesakes } = await findNamesakes(tx, student.classroomId, name);
    // A student's own name may be respelled even where a roster gave them a namesake.
    if (namesakes.length > 0 && !namesakes.includes(student.id)) throw nameTaken();
    await saveStudentName(tx, student.id, name);
    return { ...student, ...name };
  });
}

function nameTaken(): ApiError {
  return new ApiError(
    "NAME_TAKEN",
    "A student in this classroom already has that name. " +
      "They sign in with their token, which the teacher can replace; anyone else needs another name.",
  );
}
