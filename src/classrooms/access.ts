import { requireViewer } from "../accounts/viewer.ts";
import type { Context } from "../graphql/context.ts";
import { notFound } from "../graphql/errors.ts";
import { findAssignment } from "./assignments/assignment.store.ts";
import type { Assignment } from "./assignments/assignment.type.ts";
import { findClassroom } from "./classroom.store.ts";
import type { Classroom } from "./classroom.type.ts";
import { findTaughtStudents } from "./students/student.store.ts";
import type { Student } from "./students/student.type.ts";

// Each of these answers someone else's id exactly as an unknown one.

export async function requireTaughtClassroom(context: Context, id: string): Promise<Classroom> {
  const teacher = await requireViewer(context);
  const classroom = await findClassroom(context.database.prisma, id, teacher.id);
  if (classroom) return classroom;
  throw notFound("classroom");
}

export async function requireTaughtAssignment(context: Context, id: string): Promise<Assignment> {
  const teacher = await requireViewer(context);
  const assignment = await findAssignment(context.database.prisma, id, { teacherId: teacher.id });
  if (assignment) return assignment;
  throw notFound("assignment");
}

/** The students in the order of `ids`, each once. */
export async function requireTaughtStudents(context: Context, ids: string[]): Promise<Student[]> {
  const teacher = await requireViewer(context);
  const distinct = [...new Set(ids)];
  const students = await findTaughtStudents(context.database.prisma, distinct, teacher.id);
  if (students.length === distinct.length) return students;
  throw notFound("student");
}

export async function requireTaughtStudent(context: Context, id: string): Promise<Student> {
  const [student] = await requireTaughtStudents(context, [id]);
  return student as Student;
}
